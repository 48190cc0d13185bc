<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import CrossSection from './CrossSection.svelte';
  import type { SvmModel } from './model.ts';
  import Pushes from './Pushes.svelte';
  import Street from './Street.svelte';

  let { frame, canvas, change }: ViewProps<SvmModel> = $props();

  const [map, scores, pushes] = $derived.by(() => {
    if (canvas.narrow) {
      const [top, bottom] = down(inset(canvas, 2, 8, 0, 6), ['rest', 112], 0);
      const [left, right] = across(inset(bottom, 16, 0, 0, 6), ['rest', 124], 20);
      return [inset(top, 22, 0, 43, 30), inset(left, 0, 0, 22), inset(right, 0, 0, 12)];
    }
    const [left, right] = across(inset(canvas, 10, 18, 6, 8), [canvas.name === 'slide' ? 470 : 490, 'rest'], 36);
    return [inset(left, 24, 0, 38, 34), ...down(inset(right, 24, 0, 0), ['rest', 84], 66)];
  });
</script>

<Street {frame} {canvas} {change} box={map} />
<CrossSection {frame} box={scores} narrow={canvas.narrow} />
<Pushes {frame} box={pushes} narrow={canvas.narrow} />
