<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import LevelMap from './LevelMap.svelte';
  import type { DummyModel } from './model.ts';
  import Sheet from './Sheet.svelte';

  let { frame, canvas, change }: ViewProps<DummyModel> = $props();

  const [sheet, map] = $derived(
    canvas.narrow
      ? down(inset(canvas, 2, 6), [168, 'rest'], 4)
      : across(inset(canvas, 12, 16), ['rest', canvas.name === 'slide' ? 420 : 312], 12),
  );
  // Until the dummies need their room, the map has it.
  const spare = $derived(canvas.narrow || frame.latest('unfold') ? 0 : sheet.width - 230);
</script>

<Sheet {frame} box={sheet} narrow={canvas.narrow} />
<LevelMap
  {frame}
  box={inset(map, 0, spare / 8, 0, -spare * 0.9)}
  narrow={canvas.narrow}
  onpress={change && ((tone) => change({ first: tone + 1 }))}
/>
