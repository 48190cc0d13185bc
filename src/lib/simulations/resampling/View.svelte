<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Balance from './Balance.svelte';
  import { aroundRows, aroundTheRare, isCloseUp, isResampling } from './camera.ts';
  import Map from './Map.svelte';
  import type { ResamplingModel } from './model.ts';
  import Overview from './Overview.svelte';
  import Scores from './Scores.svelte';
  import TestRows from './TestRows.svelte';

  let { frame, canvas, change }: ViewProps<ResamplingModel> = $props();

  const size = $derived(canvas.narrow ? 12 : 13);
  const { plot, side, first, second } = $derived.by(() => {
    const { narrow, name } = canvas;
    const [map, side] = narrow
      ? down(inset(canvas, 2, 6), ['rest', 132], 2)
      : across(inset(canvas, 8, 16, 8, 8), [name === 'slide' ? 520 : 500, 'rest'], 24);
    const [first, second] =
      name === 'wide' ? down(side, ['rest', 196], 14) : across(side, [narrow ? 176 : 226, 'rest'], narrow ? 10 : 22);
    return { plot: inset(map, 24, 6, narrow ? 37 : 38, 36), side, first, second };
  });

  const run = $derived(frame.run);
  const whole = $derived(dataPlaneOf(plot, run.input.table));
  const rare = $derived(aroundTheRare(plot, run));
  const plane = $derived.by(() => {
    const { step, input } = frame;
    // Only the first few new rows get a zoom of their own: one at each of hundreds of steps would be dizzying.
    if (step.kind === 'synthesise' && !step.fine) return aroundRows(rare, input, [step.row, step.neighbour]);
    if (step.kind === 'neighbours' && !step.fine) return aroundRows(rare, input, [step.row, ...step.nearest]);
    return isCloseUp(frame) ? rare : whole;
  });
</script>

<Map {frame} {canvas} {change} {plane} {size} />
{#if isResampling(frame)}
  {#if isCloseUp(frame)}
    <Overview
      {frame}
      {canvas}
      {change}
      box={inset(first, 0, 0, canvas.name === 'slide' ? 38 : 0)}
      closeUp={plane}
      {size}
    />
  {/if}
  <Balance {frame} box={inset(isCloseUp(frame) ? second : side, 0, 0, canvas.name === 'slide' ? 16 : 0)} {size} />
{:else}
  <TestRows {frame} box={first} {size} />
  <Scores {frame} box={second} {size} />
{/if}
