<!-- @component The U-matrix of a few units, with its working: each thread's length, and each unit's mean of them. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import { uMatrix } from '#lib/algorithms/clustering/unit-grid.ts';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { distance, pointAt } from '#lib/math/distance.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { SomFrame } from './model.ts';
  import { tilesOf } from './tiles.ts';
  import { dyesOf, threadsOf, unitKey, unitName } from './units.ts';

  let { frame, box }: { frame: SomFrame; box: Box } = $props();

  const { format } = getStage();
  const { step, input } = $derived(frame);
  const { grid } = $derived(input);
  const { centres, pitch } = $derived(tilesOf(grid, box));
  const dyes = $derived(dyesOf(grid));
  const roomy = $derived(pitch > 80);
  const side = $derived(Math.round(Math.min(64, pitch * (roomy ? 0.6 : 0.8))));
  const tile = $derived({ x: -side / 2, y: -side / 2, width: side, height: side, rx: 7 });

  const pulls = $derived(step.kind === 'neighbourhood' && !input.isColours ? step.pulls : undefined);
  const best = $derived('best' in step && step.kind !== 'sample' ? step.best : undefined);
  const heights = $derived(uMatrix(grid, step.weights));
  /** Kept pale, for the numbers on top and so as not to exaggerate the differences among a handful. */
  const shades = glide(() => {
    const [low, high] = extent(heights) as [number, number];
    return heights.map((height) => 0.04 + (0.3 * (height - low)) / (high - low || 1));
  });
  const threads = $derived(threadsOf(grid));
  const fitted = (value: number, room: number) => firstFitting([formatResult(value, 2), formatResult(value, 1)], room);
</script>

<path d={threads.map((ends) => polyline(ends.map((end) => centres[end]))).join('')} stroke={FAINT} stroke-width="2" />
{#each centres as centre, unit (unit)}
  {const y = $derived(side > 36 ? -side / 6 : 0)}
  <g transform={translate(...centre)} data-link={unitKey(unit)}>
    <rect
      {...tile}
      fill={SURFACE}
      stroke={unit === best ? (pulls ? INK : NOW_STRONG) : undefined}
      stroke-width="6"
      paint-order="stroke"
    />
    <rect
      {...tile}
      fill={pulls ? NOW_STRONG : INK}
      opacity={short(pulls ? 0.06 + 0.94 * pulls[unit] : shades.current[unit])}
    />
    <circle
      cy={short(y)}
      r={short(Math.min(roomy ? 11 : 9, side / 2))}
      fill={SURFACE}
      stroke={dyes[unit]}
      stroke-width="2.5"
    />
    <Label {y} text={unitName(grid, unit)} size={roomy ? 13 : 12} anchor="middle" bold />
    {#if y}
      {const text = $derived(pulls ? firstFitting([format(pulls[unit])], side) : fitted(heights[unit], side - 4))}
      <Label y={side * 0.29} {text} size={roomy ? 13 : 12} anchor="middle" bold />
    {/if}
  </g>
{/each}
{#each roomy && !pulls ? threads : [] as [unit, other] (`${unit}-${other}`)}
  {const [x, y] = $derived([0, 1].map((axis) => (centres[unit][axis] + centres[other][axis]) / 2))}
  {const length = $derived(distance(step.weights, unit, pointAt(step.weights, other), 'euclidean'))}
  <Label
    {x}
    y={y - (y === centres[unit][1] ? 10 : 0)}
    text={fitted(length, pitch - side - 2)}
    anchor="middle"
    fill={MUTED}
    halo
  />
{/each}
