<!-- @component Each stretch of the ruler flows into its tray, and a thread follows each row. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import type { Edge } from '#lib/algorithms/discretization/line.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { colour, FAINT, INK, NOW, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { MAX_TOKENS } from './queue.ts';
  import type { Queue } from './queue.ts';
  import { intervalsOf, liveBins } from './state.ts';
  import type { CutFrame } from './state.ts';

  interface Props {
    frame: CutFrame;
    ruler: Box;
    x: Scale;
    queue: Queue;
    cuts: readonly Edge[];
  }

  let { frame, ruler, x, queue, cuts }: Props = $props();

  const MAX_RIBBONS = 60;

  const { input, step } = $derived(frame);
  const { line, classes, table } = $derived(input);
  const { edges } = $derived(intervalsOf(input, cuts));
  const live = $derived(liveBins(frame, cuts));
  const [top, bottom] = $derived([ruler.y + ruler.height, queue.box.y]);
  const floor = $derived(bottom + queue.box.height);
  const middle = $derived(short((top + bottom) / 2));

  const bend = (from: number, to: number, end: number) =>
    `C${short(from)} ${middle} ${short(to)} ${middle} ${short(to)} ${short(end)}`;
  const descent = (from: number, to: number, end = floor) =>
    `M${short(from)} ${ruler.y}V${short(top)}${bend(from, to, bottom)}V${short(end)}`;
  const cutPath = ({ threshold, position }: Edge, end?: number) => descent(x(threshold), queue.gapAt(position), end);

  function ribbon(bin: number): string {
    const { left, width } = queue.trays[bin];
    const back = `H${short(left + width)}V${short(bottom)}${bend(left + width, x(edges[bin + 1]), top)}V${ruler.y}Z`;
    return descent(x(edges[bin]), left) + back;
  }

  const isFew = $derived(table.rowCount <= MAX_TOKENS);
  /** Of many rows, evenly spaced ones show where the values crowd. */
  const followed = $derived(
    range(Math.min(MAX_TOKENS, table.rowCount)).map((thread, _, { length }) =>
      Math.floor(((thread + 0.5) * table.rowCount) / length),
    ),
  );
  const ends = glide(() => followed.map((place) => [x(line.values[line.sorted[place]]), queue.seatAt(place)]));
  const threads = $derived(
    groups(followed.keys(), (thread) => (isFew ? classes.codes[line.sorted[followed[thread]]] : -1)),
  );
  function threadPath(thread: number): string {
    const [from, to] = ends.current[thread];
    return `M${short(from)} ${short(top - 4)}${bend(from, to, bottom + 6)}`;
  }
</script>

{#if cuts.length < MAX_RIBBONS}
  {#each queue.trays.keys() as bin (bin)}
    {const isLive = $derived(live && bin >= live[0] && bin <= live[1])}
    <path d={ribbon(bin)} fill={isLive ? NOW : WASH} fill-opacity={isLive ? 0.45 : undefined} />
  {/each}
{/if}
<g fill="none">
  {#each threads as [label, members] (label)}
    <path
      d={members.map(threadPath).join('')}
      stroke={label < 0 ? FAINT : colour(label)}
      stroke-width="1.3"
      opacity="0.5"
    />
  {/each}
  {#if cuts.length < MAX_RIBBONS}
    <path
      d={cuts.map((cut) => cutPath(cut)).join('')}
      stroke={INK}
      stroke-width={short(Math.min(2, 12 / cuts.length))}
    />
  {/if}
  {#if 'cut' in step}
    {const isMade = $derived(step.kind === 'cut' || (step.kind === 'judge' && step.accepted))}
    <path
      d={cutPath(step.cut, isMade ? floor : floor - 22)}
      stroke={NOW_STRONG}
      stroke-width="4.5"
      stroke-dasharray={isMade ? undefined : '3 8'}
    />
  {/if}
</g>
