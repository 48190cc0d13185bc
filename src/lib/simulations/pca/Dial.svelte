<!-- @component The share of the variance that an axis keeps, at every angle. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { varianceAlong } from '#lib/algorithms/preparation/pca.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
  import type { PcaFrame } from './model.ts';
  import { angleOf, folded } from './scene.ts';

  let { frame, box, narrow, asking }: { frame: PcaFrame; box: Box; narrow: boolean; asking?: boolean } = $props();

  const { covariance, total } = $derived(frame.run.result);
  const plane = $derived(planeOf(inset(box, 30, 10, 22, 42), [-90, 90], [0, 1]));
  const shareAt = (degrees: number) => varianceAlong(covariance, frame.input.pair, degrees) / total;
  const placeAt = (degrees: number): Position => [plane.x(degrees), plane.y(shareAt(degrees))];

  const found = $derived(frame.all('component').length);
  const angles = $derived(found ? range(found).map((index) => angleOf(frame, index)) : [folded(frame.input.angle)]);
  const shown = glide(() => angles);
  // The peak is the answer, so until the axis is turned only the slope where it stands is drawn.
  const isWhole = $derived(frame.reached('turn'));
  const span = $derived(range(-90, 91, 3).filter((degrees) => isWhole || Math.abs(degrees - angles[0]) < 16));
  const curve = $derived(polyline(span.map(placeAt)));
  // The curve belongs to the scaled features, so it does not describe the cloud until they are.
  const isCurrent = $derived(frame.input.scale === 'none' || frame.reached('scale'));
</script>

<Label x={box.x} y={box.y + 10} text={narrow ? 'Variance kept' : 'Variance kept, by angle'} bold />
{#if isWhole && !asking}<path d="{curve}V{short(plane.y(0))}H{plane.box.x}Z" fill={WASH} />{/if}
<Axes
  {plane}
  xTicks={narrow ? [-60, 0, 60] : [-90, -45, 0, 45, 90]}
  yTicks={[0, 0.5, 1]}
  formatX={(degrees) => `${formatValue(degrees)}°`}
  formatY={formatPercent}
  grid
/>
{#if isCurrent && !asking}
  <path d={curve} fill="none" stroke={MUTED} stroke-width="2" />
  {#each shown.current as degrees, index (index)}
    {const [x, y] = $derived(placeAt(degrees).map(short))}
    {const fill = $derived(found ? colour(index) : INK)}
    {const isLast = $derived(index === angles.length - 1)}
    <path d="M{x} {y}V{short(plane.y(0))}" stroke={fill} stroke-width="2" />
    {#if isLast && isWhole}<circle cx={x} cy={y} r={narrow ? 7 : 10} fill={NOW_STRONG} />{/if}
    <circle cx={x} cy={y} r={narrow ? 4.5 : 6} {fill} stroke={SURFACE} stroke-width="1.5" />
    {#if isLast}
      <Label
        x={box.x + box.width}
        y={box.y + 10}
        text={formatPercent(shareAt(angles[index]))}
        size={15}
        anchor="end"
        {fill}
        bold
      />
    {/if}
  {/each}
{/if}
