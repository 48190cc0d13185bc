<!-- @component This k's regions, with the training rows solid, the held-back ones hollow and the misses ringed. -->
<script lang="ts">
  import { groups } from 'd3-array';
  import { classesOf } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import Regions from '#lib/marks/Regions.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { clamp, roundTo } from '#lib/math/compare.ts';
  import { boundaryOn } from '#lib/simulation/neighbours.ts';
  import { trueBorderOf } from './data.ts';
  import type { ChoosingKFrame } from './model.ts';
  import Voters from './Voters.svelte';

  let { frame, box, narrow, asking }: { frame: ChoosingKFrame; box: Box; narrow: boolean; asking?: boolean } = $props();

  const { step, input } = $derived(frame);
  const { table, examples, training, validation, metric, weights, ties } = $derived(input);
  const k = $derived(step.k);
  const plane = $derived(
    dataPlaneOf(
      box,
      table,
      examples.scalings.map(({ unit }) => unit),
    ),
  );
  const classifier = $derived({ ...examples, k, metric, weights, ties });
  const border = $derived(trueBorderOf(table));
  const grid = $derived(
    boundaryOn(
      plane,
      classifier,
      examples.columns.map(() => 0),
    ),
  );

  const { codes } = $derived(classesOf(table));
  const radius = $derived(roundTo((narrow ? 2.8 : 4.2) * clamp((180 / table.rowCount) ** 0.35, 0.45, 1.6), 1));
  const missed = $derived(step.kind === 'train' ? step.training.missed : step.validation.missed);

  const byClass = (rows: readonly number[]) => groups(rows, (row) => codes[row]);
</script>

<!-- With more features, regions in two of them would not explain which rows are missed. In a question they would tell. -->
{#if examples.columns.length <= 2 && !asking}
  <Regions {box} {grid} />
  <Voters {classifier} {plane} />
{:else}
  <rect {...box} rx="8" fill={WASH} />
{/if}
{#if border}
  {const x = $derived(Math.round(box.x + box.width * 0.42))}
  <path
    d="{polyline(border.map(plane.place))}M{x} {box.y - 13}h18"
    fill="none"
    stroke={INK}
    stroke-width={narrow ? 4 : 6}
    opacity="0.2"
  />
  <Label x={x + 26} y={box.y - 13} text="true border" size={narrow ? 12 : 13} fill={MUTED} />
{/if}
<Axes {plane} xTitle={plane.names[0]} yTitle={plane.names[1]} yTicks={plane.names[1] ? undefined : []} />
<Label x={box.x + box.width} y={box.y - 13} text="k = {k}" anchor="end" size={narrow ? 13 : 16} bold />

<!-- Whole units and a repeated shape keep the prerendered page small. -->
{#snippet marks(rows: readonly number[], d: string)}
  {#each rows as row (row)}
    {const [x, y] = $derived(plane.placeRow(row).map(Math.round))}
    <path {d} transform={translate(x, y)} />
  {/each}
{/snippet}

<!-- A ring that stands clear of its mark, whose colour would be lost against it. -->
<g fill={SURFACE} stroke={NOW_STRONG} stroke-width={Math.max(2.2, roundTo(radius * 0.75, 1))}>
  {@render marks(missed, shapePath(0, radius * 2.1))}
</g>
{#each byClass(training) as [label, rows] (label)}
  <g fill={colour(label)} data-link="training">{@render marks(rows, shapePath(label, radius))}</g>
{/each}
{#each byClass(validation) as [label, rows] (label)}
  <g fill={SURFACE} stroke={colour(label)} stroke-width={roundTo(radius / 2.6, 1)} data-link="validation">
    {@render marks(rows, shapePath(label, radius * 0.9))}
  </g>
{/each}
