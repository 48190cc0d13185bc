<!-- @component The threshold's value on its line, to be dragged up and down. -->
<script lang="ts">
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { INK, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { clamp, roundTo } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { model } from './model.ts';
  import type { LogisticModel } from './model.ts';

  type Props = Pick<ViewProps<LogisticModel>, 'change'> & { plane: Plane; threshold: number; onLeft: boolean };
  let { plane, threshold, onLeft, change }: Props = $props();

  const { min, max, step } = model.params.threshold;
  const { box, y } = $derived(plane);
  const valueAt = (level: number) => clamp(roundTo(Math.round(y.invert(level) / step) * step, 2), min, max);
</script>

<Handle
  at={[box.x + (onLeft ? 36 : box.width - 36), y(threshold)]}
  name="The threshold"
  stride={y(0) - y(step)}
  onmove={change && (([, to]) => change({ threshold: valueAt(to) }))}
>
  <rect x="-30" y="-10" width="60" height="20" rx="10" fill={INK} />
  <path d="M-22 -2l4 -4l4 4m0 4l-4 4l-4 -4" fill="none" stroke={SURFACE} stroke-width="1.5" />
  <Label x={7} text={formatValue(threshold)} anchor="middle" fill={SURFACE} bold />
</Handle>
