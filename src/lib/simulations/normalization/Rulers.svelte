<!-- @component Two features on rulers of their own, and between them the one scale that both are moved to. -->
<script lang="ts">
  import { extent, nice } from 'd3-array';
  import { inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, LINE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Funnel from './Funnel.svelte';
  import type { NormalizationModel } from './model.ts';
  import { featureAt } from './state.ts';

  type Props = Omit<ViewProps<NormalizationModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const { input, run } = $derived(frame);
  const active = $derived(featureAt(frame));
  const first = $derived(2 * Math.floor((active ?? frame.latest('fit')?.feature ?? 0) / 2));
  const shown = $derived([first, first + 1].filter((feature) => feature < input.features.length));
  const half = $derived(narrow ? 10 : 13);
  const middle = $derived(shown.length > 1 ? box.y + box.height / 2 : box.y + box.height * 0.8);

  const domain = $derived.by(() => {
    if (input.method === 'minMax') return input.onto;
    const [low = 0, high = 0] = extent(run.result.flatMap((column) => extent(column) as number[]));
    if (input.method === 'decimal') return [low < 0 ? -1 : 0, 1] as const;
    return nice(Math.floor(Math.min(low, -1)), Math.ceil(Math.max(high, 1)), 6);
  });
  const to = $derived(planeOf(inset(box, 0, box.width * 0.2), domain, [0, 1]).x);
</script>

<rect
  x={box.x + box.width * 0.14}
  y={middle - half}
  width={box.width * 0.72}
  height={2 * half}
  rx={half}
  fill={WASH}
  stroke={LINE}
/>
{#each to.ticks(input.method === 'minMax' || input.method === 'decimal' ? 2 : 4) as tick (tick)}
  <Label x={to(tick)} y={middle} text={formatValue(tick)} anchor="middle" fill={INK} bold />
{/each}
{#each shown as feature, side (feature)}
  <Funnel
    {frame}
    {change}
    {box}
    {narrow}
    {feature}
    isActive={feature === active}
    {to}
    fromY={side ? box.y + box.height - (narrow ? 39 : 52) : box.y + (narrow ? 39 : 52)}
    toY={middle + (side ? half : -half)}
  />
{/each}
