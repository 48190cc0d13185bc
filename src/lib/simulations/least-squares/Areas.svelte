<!-- @component Each line's squares poured into one, so that their total is an area too. -->
<script lang="ts">
  import { max, sort } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { LineFrame } from './model.ts';
  import { errorSums, writtenTotal } from './sums.ts';

  let { frame, box }: { frame: LineFrame; box: Box } = $props();

  const stage = getStage();
  const { step, input } = $derived(frame);
  const sums = $derived(errorSums(frame));
  /** In a broad box the totals stand beside the squares, and otherwise above them. */
  const isBroad = $derived(box.width > box.height);
  const room = $derived(isBroad ? box.width - 170 : box.width);
  const bottom = $derived(box.y + box.height);
  // While the reader's line is no worse than the mean, the scale holds still under a drag.
  const sideOf = (area: number) => room * Math.sqrt(area / (max(sums, ({ total }) => total) || 1));
  const sides = glide(() => sums.map(({ soFar }) => sideOf(soFar)));
  const square = (side: number) => `M${box.x} ${bottom}v${short(-side)}h${short(side)}v${short(side)}z`;
  const least = $derived(sideOf(sums[1].total));
</script>

<Label x={box.x} y={box.y + 9} text="All the squares, added up" size={15} bold />
{#each sums as tally, at (at)}
  {const total = $derived(writtenTotal(tally, stage.format))}
  {const fill = $derived(tally.done > 0 ? colour(tally.tone) : MUTED)}
  {const [left, y] = $derived(
    isBroad ? [box.x + room + 22, bottom - room + 8 + at * 70] : [box.x, box.y + 48 + at * 38],
  )}
  <Label x={left} {y} text={tally.name} size={15} {fill} />
  <Label
    x={isBroad ? left : box.x + box.width}
    y={isBroad ? y + 26 : y}
    text={total}
    size={tally.known && textWidth(total, 24, true) < 108 ? 24 : 15}
    anchor={isBroad ? 'start' : 'end'}
    {fill}
    bold={tally.known}
  />
{/each}
{#each sort(sums.keys(), (at) => -sums[at].soFar).filter((at) => sums[at].done > 0) as at (at)}
  {const [d, paint] = $derived([square(sides.current[at]), colour(sums[at].tone)])}
  <!-- The reader's square recedes while the best is compared with the mean's. -->
  {#if at === 0 && frame.reached('sst') && !frame.latest('leave-out', 'pooled')}
    <path {d} fill="none" stroke={paint} stroke-dasharray="5 4" />
  {:else}
    <path {d} fill={SURFACE} />
    <path {d} fill={paint} fill-opacity="0.22" stroke={paint} stroke-width="2" />
  {/if}
{/each}
{#if step.kind === 'guess'}
  <path d={square(least)} fill="none" stroke={INK} stroke-dasharray="5 4" />
  <Label x={box.x} y={bottom + 15} text="dashed: the least that is possible" fill={MUTED} />
{:else if step.kind === 'rmse'}
  <path d={square(least / Math.sqrt(input.table.rowCount))} fill={NOW_STRONG} stroke={INK} />
  <Label x={box.x} y={bottom + 15} text="↑ the average square" />
{/if}
