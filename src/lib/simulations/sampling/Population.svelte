<!-- @component Every row at its seat, in the order of the list or by group. Those that are drawn stand out. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, NOW_STRONG, tint, WASH } from '#lib/marks/palette.ts';
  import RowCrowd from '#lib/marks/RowCrowd.svelte';
  import type { CrowdRow } from '#lib/marks/RowCrowd.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import type { SamplingFrame } from './model.ts';
  import type { Seating } from './seating.ts';

  interface Props {
    frame: SamplingFrame;
    box: Box;
    seats: Seating;
    homes: readonly CrowdRow[];
    /** The first seat of each group. */
    starts: readonly number[];
    hasHeadings: boolean;
    isGrouped: boolean;
    lit: readonly number[];
    /** There is no margin for labels. */
    bare: boolean;
  }

  let { frame, box, seats, homes, starts, hasHeadings, isGrouped, lit, bare }: Props = $props();

  const LABEL_HEIGHT = 17;
  const MAX_BANDS = 100;
  const RARE_SHARE = 0.1;

  const { step, input, run } = $derived(frame);
  const { labels, counts, watched, groups, groupNames, method, rowCount } = $derived(input);
  const { columns, width, height } = $derived(seats);
  const drawn = $derived([...new Set(run.result.slice(0, step.drawn))]);
  /** A rare class does not fade, so that the reader sees the sample pass it by. */
  const rare = $derived(
    counts[watched] < RARE_SHARE * rowCount ? homes.filter((_, row) => labels[row] === watched) : [],
  );
  const ends = $derived(groups.map(({ length }, group) => starts[group] + length));
  const hasBands = $derived(isGrouped && groups.length <= MAX_BANDS);
  const activeGroup = $derived(step.kind === 'quota' || step.kind === 'cluster' ? step.group : -1);

  /** A strip behind each line, or part of a line, that a group fills. */
  function stripsOf(group: number): string {
    const [first, last] = [starts[group], ends[group] - 1];
    const strip = (line: number) => {
      const [from, to] = [Math.max(first, line * columns), Math.min(last, (line + 1) * columns - 1)];
      const [x, y] = seats.at(from);
      return `M${short(x)} ${short(y)}h${short((to - from) * width)}`;
    };
    return range(Math.floor(first / columns), Math.floor(last / columns) + 1)
      .map(strip)
      .join('');
  }

  /** Each line's first position or, for clusters, the group that opens it. */
  const margin = $derived.by(() => {
    if (bare || (isGrouped && method === 'stratified')) return [];
    const lines = range(0, rowCount, columns * Math.ceil(LABEL_HEIGHT / height));
    const groupAt = (seat: number) => ends.findIndex((end) => end > seat);
    const named = lines.map((seat) => ({ seat, text: isGrouped ? groupNames[groupAt(seat)] : String(seat + 1) }));
    return named.filter(({ text }, line) => text !== named[line - 1]?.text);
  });
</script>

{#if hasBands}
  <g fill="none" stroke-linecap="round" stroke-width={short(Math.min(height, width) * 0.9)}>
    {#each range(groups.length) as group (group)}
      <path d={stripsOf(group)} stroke={group === activeGroup ? NOW : method === 'cluster' ? WASH : tint(group)} />
    {/each}
  </g>
{/if}
{#each hasHeadings ? groups : [] as { length }, group (group)}
  {const quota = $derived(frame.all('quota').find((each) => each.group === group)?.quota)}
  <Label
    x={box.x + 3}
    y={seats.at(starts[group])[1] - height / 2 - 9}
    text="{quota === undefined ? '' : `Draw ${quota} of `}{length} {groupNames[group]}"
    fill={colour(group)}
    maxWidth={box.width}
    bold
  />
{/each}
{#each margin as { seat, text } (seat)}
  <Label x={box.x - 4} y={seats.at(seat)[1]} {text} anchor="end" fill={MUTED} maxWidth={54} />
{/each}
<RowCrowd rows={homes} classOf={(row) => labels[row]} opacity={step.drawn > 0 ? 0.35 : undefined} />
{#if step.drawn > 0 && rare.length > 0}<RowCrowd rows={rare} classOf={() => watched} />{/if}
{#if step.kind !== 'cluster'}
  <path
    d={lit.map((row) => shapePath(0, Math.max(6, homes[row][2] * 1.9), homes[row][0], homes[row][1])).join('')}
    fill={NOW}
    stroke={homes[0][2] < 3 ? INK : NOW_STRONG}
    data-link={'row' in step ? `row:${step.row}` : undefined}
  />
{/if}
{#key step.drawn}
  <RowCrowd
    rows={drawn.map((row) => [homes[row][0], homes[row][1], Math.max(2.5, homes[row][2])])}
    classOf={(place) => labels[drawn[place]]}
    hollow={method !== 'replacement'}
  />
{/key}
