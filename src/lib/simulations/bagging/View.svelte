<script lang="ts">
  import type { Table } from '#lib/data/table.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import EnsembleChart from '#lib/marks/EnsembleChart.svelte';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { plottedPart } from '#lib/simulation/ensembles.ts';
  import Bag from './Bag.svelte';
  import Curves from './Curves.svelte';
  import type { BaggingModel } from './model.ts';
  import { nounOf } from './state.ts';
  import Votes from './Votes.svelte';

  let { frame, canvas, change }: ViewProps<BaggingModel> = $props();

  const { step, input, run } = $derived(frame);
  const { table, levels, query } = $derived(input);
  const { plot, panel, shelf } = $derived.by(() => {
    const whole = canvas.narrow ? inset(canvas, 4, 8, 2, 4) : inset(canvas, 8, 14, 6, 8);
    if (canvas.narrow) {
      const [plot, panel, shelf] = down(whole, ['rest', 104, 50], 4);
      return { plot, panel, shelf };
    }
    const [plot, side] = across(whole, [canvas.name === 'slide' ? 410 : 350, 'rest'], 24);
    const [panel, shelf] = down(side, [canvas.name === 'slide' ? 150 : 170, 'rest'], 14);
    return { plot, panel, shelf };
  });
  const box = $derived(inset(plot, 24, 4, 38, 34));
  const [one, many] = $derived(nounOf(frame));
  const onedit = $derived(change && ((data: Table) => change({ data, query: [plottedPart(table, query)] })));
</script>

{#if levels.length > 0}
  <Votes {frame} {canvas} {change} {box} {shelf} {onedit} />
{:else}
  <Curves {frame} {canvas} {change} {box} {shelf} {onedit} />
{/if}
{#if step.kind === 'left-out'}
  <EnsembleChart
    box={panel}
    title="Share of the {table.noun[1]} left out"
    members="sample"
    solid={{ name: 'drawn', values: run.result.map(({ sample }) => sample.leftOut / table.rowCount) }}
    dashed={{ name: 'expected', values: run.result.map(() => step.chance) }}
    reached={input.models}
  />
{:else if step.kind === 'compare'}
  <EnsembleChart
    box={panel}
    title="{levels.length > 0 ? 'Error' : 'Mean squared error'} on left-out {table.noun[1]}"
    members={many}
    solid={{
      name: levels.length > 0 ? 'the vote' : 'average',
      values: run.result.map(({ scores }) => scores.together.error),
    }}
    dashed={{ name: `one ${one}`, values: run.result.map(({ scores }) => scores.alone.error) }}
    reached={input.models}
    plain={levels.length === 0}
  />
{:else}
  <Bag {frame} box={panel} narrow={canvas.narrow} />
{/if}
