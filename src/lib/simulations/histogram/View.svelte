<script lang="ts">
  import { axisOf } from '#lib/data/edit.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Bricks from './Bricks.svelte';
  import Cumulative from './Cumulative.svelte';
  import type { HistogramModel } from './model.ts';

  let { frame, canvas, change }: ViewProps<HistogramModel> = $props();

  const page = $derived(canvas.narrow ? inset(canvas, 6, 12, 40, 44) : inset(canvas, 16, 20, 44, 54));
  // The extra bin that a moved origin needs is not waited for, or the layout would change under a drag.
  const lastBin = $derived(Math.min(frame.input.bins, frame.run.result.counts.length));
  // A phone has no room to spare, so there the CDF waits for its own step.
  const entrance = $derived(canvas.narrow ? 'cdf' : `bin.${lastBin}`);
  const [bricks, cumulative] = $derived(
    !frame.reached(entrance)
      ? [page]
      : canvas.narrow
        ? down(page, ['rest', 76], 46)
        : across(page, ['rest', 0.36 * canvas.width], 60),
  );
  // With room for the cuts at any origin, so that the ruler holds still under a drag.
  const domain = $derived.by(() => {
    const { column, sorted, bins, method, noSpread } = frame.input;
    if (noSpread) {
      const [low, high] = frame.run.result.edges;
      return [2 * low - high, 2 * high - low] as const;
    }
    const [least, greatest] = [sorted[0], sorted[sorted.length - 1]];
    const room = (method === 'equalWidth' ? (greatest - least) / bins : 0) + 0.02 * (greatest - least);
    return method === 'equalWidth' ? ([least - room, greatest + room] as const) : axisOf(column);
  });
</script>

<Bricks {frame} {change} {domain} box={bricks} narrow={canvas.narrow} />
{#if cumulative}<Cumulative
    {frame}
    {domain}
    isNew={canvas.narrow && frame.step.kind === 'cdf'}
    box={canvas.narrow ? cumulative : inset(cumulative, 22, 0, 0)}
  />{/if}
