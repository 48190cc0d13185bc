<!-- @component How the followed class's share varies from sample to sample, against its true share. -->
<script lang="ts">
  import { max, rollups } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatPercent } from '#lib/narration/numbers.ts';
  import type { SamplingFrame } from './model.ts';

  let { frame, box, size }: { frame: SamplingFrame; box: Box; size: number } = $props();

  const MAX_BARS = 50;

  const { levels, watched, size: places } = $derived(frame.input);
  const { shares } = $derived(frame.latest('repeat')!);
  const truth = $derived(frame.latest('population')!.share);
  // The axis mostly follows the true share, so that the methods can be compared on it.
  const top = $derived(Math.min(1, Math.max(3 * truth, ...shares)));
  const unit = $derived(Math.ceil((top * places) / MAX_BARS) / places);
  const binOf = (share: number) => Math.round(share / unit + 1e-9);
  const bars = $derived(rollups(shares, ({ length }) => length, binOf));
  const plot = $derived(inset(box, 42, 14, 22, 30));
  const plane = $derived(
    planeOf(plot, [-unit / 2, Math.max(top, binOf(top) * unit) + unit / 2], [0, max(bars, ([, count]) => count)!]),
  );
  const width = $derived(Math.min(36, (plane.x(unit) - plane.x(0)) * 0.85));
</script>

<Label
  x={box.x}
  y={box.y + 9}
  text="{shares.length} samples, by share of {levels[watched]}"
  {size}
  maxWidth={box.width}
  bold
/>
<Axes {plane} grid formatX={formatPercent} xTicks={plane.x.ticks(4).filter((tick) => tick >= 0 && tick <= 1)} />
{#each bars as [bin, count] (bin)}
  <rect
    x={short(plane.x(bin * unit) - width / 2)}
    y={short(plane.y(count))}
    width={short(width)}
    height={short(plane.y(0) - plane.y(count))}
    fill={colour(watched)}
  />
{/each}
<path d="M{short(plane.x(truth))} {plot.y - 5}V{plane.y(0)}" stroke={INK} stroke-width="1.5" stroke-dasharray="4 3" />
<Label
  x={clamp(plane.x(truth), box.x + 64, box.x + box.width - 64)}
  y={plot.y - 14}
  text="population {formatPercent(truth)}"
  {size}
  anchor="middle"
/>
