<!-- @component The true curve, a fit for each sample so far, and then their average and its gap from the truth. -->
<script lang="ts">
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Curve from '#lib/marks/Curve.svelte';
  import { curvePath, dotsPath, heightsOn } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { settingName } from '#lib/simulation/curve-fields.ts';
  import type { BiasVarianceFrame } from './model.ts';
  import { BIAS, knows, NOISE, pileAt, VARIANCE } from './parts.ts';

  let { frame, plane, narrow }: { frame: BiasVarianceFrame; plane: Plane; narrow: boolean } = $props();

  const { step, input, run } = $derived(frame);
  const { grid, truths, noise, learner, names } = $derived(input);
  const { box } = $derived(plane);
  const place = $derived('place' in step ? step.place : 0);
  const pile = $derived(run.result[place]);
  const stepped = $derived(learner !== 'polynomial');
  const size = $derived(narrow ? 12 : 13);

  const paths = $derived(pile.curves.map((curve) => curvePath(box, heightsOn(plane, curve), stepped)));
  const averages = $derived(pile.along.map(({ average }) => average));
  const averageHeights = glide(() => heightsOn(plane, averages));

  const outline = (heights: number[]) => heights.map((height, at): Position => [plane.x(grid[at]), height]);
  const between = (upper: number[], lower: number[]) => polyline([...outline(upper), ...outline(lower).reverse()]);
  const shifted = (by: number) =>
    heightsOn(
      plane,
      truths.map((truth) => truth + by),
    );

  /** Without room in the heading, the key stands in the plot's corner. */
  const isKeyInside = $derived(box.width < 420);
  const key = $derived([
    { name: 'truth', dashed: true },
    ...(knows(frame, 'average') ? [{ name: 'average', dashed: false }] : []),
  ]);
</script>

<rect {...box} rx="8" fill={WASH} />
<Axes {plane} />
<Label x={box.x} y={box.y - 13} text="↑ {names[1]}" fill={MUTED} maxWidth={box.width - (isKeyInside ? 80 : 260)} />
<Label
  x={box.x + box.width}
  y={box.y + box.height + (narrow ? 29 : 33)}
  text="{names[0]} →"
  anchor="end"
  fill={MUTED}
  maxWidth={box.width * 0.45}
/>
<Label
  x={box.x + box.width}
  y={box.y - 13}
  text={settingName(learner, pile.setting)}
  anchor="end"
  size={narrow ? 13 : 16}
  bold
/>

<Clip {box}>
  {#if step.kind === 'noise'}
    <path d={between(shifted(noise), shifted(-noise))} fill={colour(NOISE.tone)} opacity="0.25" data-link="noise" />
  {:else if knows(frame, 'bias') && step.kind !== 'variance'}
    <path
      d={between(averageHeights.current, shifted(0))}
      fill={colour(BIAS.tone)}
      opacity="0.3"
      data-link="biasSquared"
    />
  {/if}
  <g
    fill="none"
    stroke={colour(VARIANCE.tone)}
    stroke-width={narrow ? 1 : 1.3}
    stroke-opacity={clamp(1.9 / Math.sqrt(pileAt(frame).count), 0.15, 0.6).toFixed(2)}
    data-link="variance"
  >
    {#each paths.slice(0, pileAt(frame).count) as d, fit (fit)}<path {d} />{/each}
  </g>
  <path d={curvePath(box, shifted(0))} fill="none" stroke={INK} stroke-width="2" stroke-dasharray="6 5" />

  {#if step.kind === 'sample'}
    {#each [{ stroke: NOW, width: 12 }, { stroke: colour(VARIANCE.tone), width: 3 }] as look (look.width)}
      <Curve {plane} values={pile.curves[step.count - 1]} {stepped} {...look} />
    {/each}
  {:else}
    {const d = $derived(curvePath(box, averageHeights.current))}
    {#if step.kind === 'average'}<path {d} fill="none" stroke={NOW} stroke-width="12" />{/if}
    <path {d} fill="none" stroke={INK} stroke-width={narrow ? 2.2 : 2.8} stroke-linejoin="round" data-link="average" />
  {/if}
</Clip>
{#if step.kind === 'sample'}
  {const d = $derived(dotsPath(plane, step.sample))}
  {const dot = $derived((narrow ? 8 : 12) * (input.size > 40 ? 0.6 : 1))}
  <!-- Wider than the plot, as a sample has a row at each end. -->
  <Clip box={inset(box, 0, -8)}>
    <path {d} stroke={SURFACE} stroke-width={dot + 2} stroke-linecap="round" />
    <path {d} stroke={colour(VARIANCE.tone)} stroke-width={dot} stroke-linecap="round" />
  </Clip>
{/if}

{#each key as { name, dashed }, index (name)}
  {const x = $derived(box.x + box.width - (isKeyInside ? 86 : 254 - 74 * index))}
  {const y = $derived(box.y + (isKeyInside ? size + (size + 4) * index : -13))}
  <path d="M{x} {y}h17" stroke={INK} stroke-width={dashed ? 2 : 2.8} stroke-dasharray={dashed ? '6 5' : undefined} />
  <Label x={x + 25} {y} text={name} {size} halo />
{/each}
