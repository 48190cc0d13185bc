<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Counts from './Counts.svelte';
  import Curve from './Curve.svelte';
  import Lanes from './Lanes.svelte';
  import type { RocModel } from './model.ts';

  let { frame, canvas, change }: ViewProps<RocModel> = $props();

  const { narrow } = $derived(canvas);
  const [lanes, counts, curve] = $derived.by(() => {
    if (narrow) {
      const [top, rest] = down(inset(canvas, 2, 6, 2, 4), [140, 'rest'], 2);
      const [left, right] = across(rest, ['rest', 104], 12);
      return [top, inset(right, 20, 0, 10), left];
    }
    const isSlide = canvas.name === 'slide';
    const [left, right] = across(inset(canvas, 10, 20, 6, 18), ['rest', isSlide ? 364 : 400], isSlide ? 40 : 20);
    return [...down(inset(left, 0, 0, isSlide ? 8 : 10), ['rest', isSlide ? 138 : 158], isSlide ? 2 : 10), right];
  });
  const at = $derived(frame.latest('cut', 'best')?.point ?? 0);
</script>

<Lanes {frame} {change} {narrow} {at} box={lanes} />
<Counts {frame} {narrow} {at} box={counts} />
<Curve {frame} {narrow} {at} box={curve} />
