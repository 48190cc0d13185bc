<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Areas from './Areas.svelte';
  import Bowl from './Bowl.svelte';
  import type { LineModel } from './model.ts';
  import Others from './Others.svelte';
  import Plot from './Plot.svelte';
  import { isSolving } from './sums.ts';
  import Totals from './Totals.svelte';

  let { frame, canvas, change, asking }: ViewProps<LineModel> = $props();

  const { input } = $derived(frame);
  const { plot, side, first, second } = $derived.by(() => {
    if (canvas.narrow) {
      const [above, below] = down(inset(canvas, 2, 12, 3, 10), ['rest', 96], 2);
      const [first, second] = across(below, ['rest', 'rest'], 12);
      return { plot: inset(above, 22, 0, 38, 26), side: below, first, second };
    }
    const isSlide = canvas.name === 'slide';
    const [left, side] = across(inset(canvas, 12, 20, 6, 8), ['rest', isSlide ? 440 : 230], 26);
    const [first, second] = isSlide ? across(side, ['rest', 190], 26) : down(side, ['rest', 180], 8);
    return { plot: inset(left, 22, 0, 38, 36), side, first, second };
  });
</script>

<Plot {frame} box={plot} {change} />
{#if !frame.reached('guess')}
  {const withResiduals = $derived(frame.reached('hold'))}
  <Others box={first} held={input.held} column={input.raw.x} adjusted={input.x.values} {withResiduals} />
  <Others box={second} held={input.held} column={input.raw.y} adjusted={input.y.values} {withResiduals} />
{:else if canvas.narrow}
  <Totals {frame} box={side} titled={false} />
{:else if isSolving(frame)}
  <Bowl {frame} box={first} {change} {asking} />
  <Totals {frame} box={second} titled />
{:else}
  <Areas {frame} box={inset(side, 0, 0, 38, 0)} />
{/if}
