<!-- @component The handle on the first cut, which slides all the cuts along. -->
<script lang="ts">
  import type { Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, SURFACE } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { HistogramModel } from './model.ts';
  import { edgeText } from './state.ts';

  type Props = Pick<ViewProps<HistogramModel>, 'frame' | 'change'> & { x: Scale; at: Position };
  let { frame, change, x, at }: Props = $props();

  const { step } = $derived(frame);
  const { sorted, bins } = $derived(frame.input);
  const { edges, counts } = $derived(frame.run.result);
  const width = $derived(x(edges[1]) - x(edges[0]));
  /** To the left of the first cut, no line crosses the name. */
  const isRoomy = $derived(at[0] > 60);

  function move([to]: Position) {
    const shift = clamp(Math.round((20 * (x(sorted[0]) - to)) / width), 0, 19) / 20;
    // A shift adds a bin, and a finished histogram should stay finished.
    const isFinished = step.kind === 'bin' && step.bin === counts.length - 1;
    change?.({ shift }, isFinished ? `bin.${bins + Math.ceil(shift)}` : undefined);
  }
</script>

<Handle {at} name="The origin, at {edgeText(frame, edges[0])}" onmove={change && move} stride={width / 20}>
  <rect x="-13" y="-8" width="26" height="16" rx="8" fill={INK} />
  <path d="M-3-4l-5 4 5 4zM3-4l5 4-5 4z" fill={SURFACE} />
  <Label x={isRoomy ? -18 : 18} text="origin" anchor={isRoomy ? 'end' : 'start'} fill={MUTED} halo />
</Handle>
