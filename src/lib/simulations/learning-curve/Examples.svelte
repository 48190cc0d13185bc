<!-- @component The examples so far. They drop in one after another, and the latest few are ringed. A few cakes are drawn as cakes. -->
<script lang="ts">
  import { groups } from 'd3-array';
  import { classesOf } from '#lib/data/table.ts';
  import { translate } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import Cake from './Cake.svelte';
  import { cakes } from './data.ts';
  import { trialBefore } from './explain.ts';
  import type { LearningCurveFrame } from './model.ts';

  let { frame, plane, radius }: { frame: LearningCurveFrame; plane: DataPlane; radius: number } = $props();

  /** More rings than this would hide the map. */
  const MAX_RINGED = 10;
  const MAX_CAKES = 6;

  const { arrivals, table } = $derived(frame.input);
  const { codes, levels } = $derived(classesOf(table));
  const arrived = glide(() => frame.step.size);
  const shown = $derived(arrivals.slice(0, Math.ceil(arrived.current)));
  const newest = $derived(arrivals.slice(trialBefore(frame)?.size ?? frame.step.size, frame.step.size));
  const size = $derived(radius * clamp((60 / arrived.current) ** 0.2, 1, 1.7));
  const isDrawn = $derived(table.id === cakes.id && shown.length <= MAX_CAKES);
  const isApart = (row: number) =>
    shown.every(
      (other) =>
        other === row || Math.hypot(...plane.placeRow(other).map((at, axis) => at - plane.placeRow(row)[axis])) > 80,
    );

  const shapes = (rows: readonly number[], shape: number, reach: number) =>
    rows.map((row) => shapePath(shape, reach, ...plane.placeRow(row))).join('');
</script>

{#if newest.length <= MAX_RINGED}<path
    d={shapes(newest, 0, isDrawn ? radius * 5.4 : size * 2)}
    fill={NOW_STRONG}
  />{/if}
{#if isDrawn}
  {#each shown as row (row)}
    {const [x, y] = $derived(plane.placeRow(row))}
    {const code = $derived(codes[row])}
    <g transform="{translate(x, y)} scale({radius / 4.6})" data-link="experience"><Cake {code} /></g>
    {#if shown.length === frame.input.first && radius > 4 && isApart(row)}
      {const isLow = $derived(y > plane.box.y + plane.box.height - 38)}
      <Label
        x={isLow ? x - 24 : x}
        y={y + (isLow ? 4 : 28)}
        text={levels[code]}
        anchor={isLow ? 'end' : 'middle'}
        fill={colour(code)}
        bold
      />
    {/if}
  {/each}
{:else}
  <g stroke={SURFACE} stroke-width={size / 3} paint-order="stroke" data-link="experience">
    {#each groups(shown, (row) => codes[row]) as [code, rows] (code)}
      <path d={shapes(rows, code, size)} fill={colour(code)} />
    {/each}
  </g>
{/if}
