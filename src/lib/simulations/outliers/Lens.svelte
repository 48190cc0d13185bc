<!-- @component A second look: a close-up of the row in hand, or the whole map while the main picture is close. -->
<script lang="ts">
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, MUTED } from '#lib/marks/palette.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { Camera } from './camera.ts';
  import Circles from './Circles.svelte';
  import { rowAt } from './state.ts';
  import type { OutliersFrame } from './state.ts';
  import Viewfinder from './Viewfinder.svelte';

  let { frame, camera, main }: { frame: OutliersFrame; camera: Camera; main: Camera } = $props();

  const { box } = $derived(camera);
  const title = $derived(main.isClose ? 'the whole map' : `around ${rowTitle(frame.input.table, rowAt(frame))}`);
</script>

<Label x={box.x} y={box.y - 13} text={title} fill={MUTED} maxWidth={box.width} />
<Clip {box}>
  <Circles
    {frame}
    plane={camera.plane}
    radius={camera.isClose ? 5.5 : 2.6}
    tied={'row' in frame.step || (camera.isClose && frame.step.kind !== 'start')}
  />
  {#if main.isClose}<Viewfinder on={camera} of={main} />{/if}
</Clip>
<rect {...box} rx="8" fill="none" stroke={FAINT} />
