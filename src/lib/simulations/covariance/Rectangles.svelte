<!-- @component Each row's rectangle from the means. They merge into the covariance, inside a frame of both spreads. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import { colour, INK, NOW_STRONG } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { CovarianceFrame } from './model.ts';
  import Sides from './Sides.svelte';
  import { roughly, rowNow, rowsDone, sampleOf, toneOf } from './state.ts';

  let { frame, plane }: { frame: CovarianceFrame; plane: Plane } = $props();

  const MAX_SHAPES = 60;

  const { centre, rectangles, spreads, r = 0 } = $derived(frame.run.result);
  const now = $derived(rowNow(frame));
  const merged = $derived(frame.reached('covariance'));
  const rows = $derived([...new Set([...sampleOf(rectangles.length, MAX_SHAPES), now ?? 0])]);
  const [x, y] = $derived([plane.x(centre[0]), plane.y(centre[1])]);
  const reach = (dx: number, dy: number) => [plane.x(centre[0] + dx) - x, plane.y(centre[1] + dy) - y];
  const outline = ([across, up]: readonly number[]) =>
    `M${short(x)} ${short(y)}h${short(across)}v${short(up)}h${short(-across)}z`;

  // One spread wide and r spreads tall, its area is the covariance.
  const average = $derived(reach(spreads[0], r * spreads[1]));
  const shown = glide(() => ({
    merging: Number(merged),
    frame: frame.reached('spreads') ? reach(spreads[0], r < 0 ? -spreads[1] : spreads[1]) : average,
    reaches: rows.map((row) =>
      merged ? average : row < rowsDone(frame) ? reach(rectangles[row].dx, rectangles[row].dy) : [0, 0],
    ),
  }));
  const { merging, reaches } = $derived(shown.current);
</script>

{#if merging < 1}
  <g opacity={short(1 - merging ** 3)}>
    {#each rows as row, at (row)}
      {const paint = $derived(row === now ? NOW_STRONG : colour(toneOf(rectangles[row].area)))}
      <path
        d={outline(reaches[at])}
        fill={paint}
        fill-opacity={row === now ? 0.6 : rows.length > 15 ? 0.03 : 0.15}
        stroke={paint}
        stroke-opacity={rows.length > 15 ? 0.3 : 0.7}
        data-link="row:{row}"
      />
    {/each}
  </g>
{/if}
{#if merged}
  <path d={outline(average)} fill={colour(toneOf(r))} opacity={short(0.55 * merging)} />
{/if}
{#if frame.reached('spreads')}
  <path
    d={outline(shown.current.frame)}
    fill="none"
    stroke={frame.step.kind === 'spreads' ? NOW_STRONG : INK}
    stroke-width="2.5"
  />
{/if}
{#if now !== undefined}
  <Sides {frame} {plane} dx={rectangles[now].dx} dy={rectangles[now].dy} textOf={roughly} />
{:else if frame.reached('spreads')}
  <Sides
    {frame}
    {plane}
    dx={spreads[0]}
    dy={r < 0 ? -spreads[1] : spreads[1]}
    textOf={(length) => `sd ${roughly(Math.abs(length))}`}
  />
{/if}
