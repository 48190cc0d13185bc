<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { cameraOn, mainCamera, wholeMap } from './camera.ts';
  import Lens from './Lens.svelte';
  import type { OutliersModel } from './model.ts';
  import Neighbourhoods from './Neighbourhoods.svelte';
  import Rankings from './Rankings.svelte';
  import { listedRows, rowAt } from './state.ts';

  let { frame, canvas, change }: ViewProps<OutliersModel> = $props();

  const { narrow, name } = $derived(canvas);
  const rows = $derived(listedRows(frame, narrow ? 3 : 5));
  /** The list takes room only for the scores that are known, and the picture above it has the rest. */
  const listHeight = $derived(rows.length && 22 + rows.length * (name === 'wide' ? 29 : narrow ? 21 : 25));
  const { map, side, list } = $derived.by(() => {
    if (narrow) {
      const [map, list] = down(inset(canvas, 2, 10), ['rest', listHeight], 3);
      return { map, list, side: undefined };
    }
    const [map, column] = across(inset(canvas, 10, 18, 8, 12), ['rest', name === 'slide' ? 320 : 232], 20);
    const [side, list] = down(column, ['rest', listHeight], rows.length ? 12 : 38);
    return { map, list, side: inset(side, 22, 0, 0) };
  });
  const camera = $derived(mainCamera(frame, inset(map, 22, 0, 38, 32)));
  const lens = $derived(side && (camera.isClose ? wholeMap(frame, side) : cameraOn(frame, side, rowAt(frame), true)));
</script>

<Neighbourhoods {frame} {change} {camera} {lens} {narrow} />
{#if lens}<Lens {frame} camera={lens} main={camera} />{/if}
{#if rows.length > 0}<Rankings {frame} {rows} box={list} />{/if}
