<!-- @component The error against the penalty: on the training rows, and once it is known on the rows held back. -->
<script lang="ts">
  import type { Trial } from '#lib/algorithms/regression/lasso.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, translate } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { PenaltyAxis } from './penalty-axis.ts';

  interface Props {
    plane: Plane;
    axis: PenaltyAxis;
    trials: Trial[];
    best?: Trial;
    /** Until the best is known, the curve goes no further. */
    lambda: number;
    now: boolean;
  }

  let { plane, axis, trials, best, lambda, now }: Props = $props();

  const { box, x, y } = $derived(plane);
  const curve = (key: 'training' | 'heldBack') =>
    polyline(
      trials
        .filter((trial) => best ?? trial.lambda <= lambda)
        .map((trial) => [x(axis.placeOf(trial.lambda)), y(Math.min(trial[key], y.domain()[1]))]),
    );
  const right = $derived(box.x + box.width);
</script>

<Axes
  {plane}
  xTitle="penalty"
  xTicks={axis.ticks}
  formatX={(place) => formatValue(+axis.lambdaAt(place).toPrecision(1))}
  yTicks={y.ticks(box.height > 60 ? 2 : 1)}
  grid
/>
<Label x={box.x - 24} y={box.y - 14} text="RMSE" fill={MUTED} halo />
<g fill="none">
  <path
    d={`${curve('training')}M${right - 72} ${box.y - 12}h20`}
    stroke={MUTED}
    stroke-width="2.25"
    stroke-dasharray="5 4"
  />
  {#if best}<path d={`${curve('heldBack')}M${right - 172} ${box.y - 12}h20`} stroke={INK} stroke-width="3" />{/if}
</g>
<Label x={right} y={box.y - 12} text="training" anchor="end" fill={MUTED} halo />
{#if best}
  <Label x={right - 147} y={box.y - 12} text="held back" halo />
  <g transform={translate(x(axis.placeOf(best.lambda)), y(best.heldBack))}>
    {#if now}<circle r="11" fill={NOW_STRONG} />{/if}
    <circle r="5" fill={INK} stroke={SURFACE} stroke-width="1.5" />
  </g>
{/if}
