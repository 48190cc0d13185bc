<script lang="ts">
  import { range } from 'd3-array';
  import { axisOf } from '#lib/data/edit.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import Token from '#lib/marks/Token.svelte';
  import Travel from '#lib/marks/Travel.svelte';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Association from './Association.svelte';
  import { cardsIn, placesIn } from './association.ts';
  import type { FourTasksModel } from './model.ts';
  import Newcomer from './Newcomer.svelte';
  import Plot from './Plot.svelte';
  import { LISTED, toneAt } from './roles.ts';
  import Sheet from './Sheet.svelte';
  import Tabs from './Tabs.svelte';

  let { frame, canvas, change }: ViewProps<FourTasksModel> = $props();

  const { step, input } = $derived(frame);
  const { table, x, y } = $derived(input);
  const { narrow } = $derived(canvas);
  const size = $derived(narrow ? 12 : 13);

  const [tabs, body] = $derived(
    down(inset(canvas, narrow ? 4 : 8, narrow ? 4 : 14, narrow ? 4 : 8), [narrow ? 44 : 48, 'rest'], 8),
  );
  const [sheet, stage] = $derived(
    narrow ? down(body, [62, 'rest'], 4) : across(body, [canvas.name === 'slide' ? 400 : 330, 'rest'], 18),
  );
  const plane = $derived(planeOf(inset(stage, 24, 4, 38, 40), axisOf(x), axisOf(y)));
  const yard = $derived(inset(stage, 4, 0, 6));

  const radius = $derived(narrow ? 10 : 12);
  const onCards = $derived(step.task === 'association' && !(step.kind === 'rule' && step.rule));
  const positions = $derived.by((): Position[] => {
    if (step.kind === 'rule' && step.rule) return placesIn(yard, step.rule, table.rowCount);
    if (onCards) return cardsIn(yard, table.rowCount).map((card) => [card.x + radius + 6, card.y + card.height / 2]);
    return range(table.rowCount).map((row) => [plane.x(x.values[row]), plane.y(y.values[row])]);
  });
</script>

<Tabs box={tabs} now={step.task} {size} open={change && ((task) => change({}, task))} />
<Sheet {frame} box={sheet} {size} brief={narrow} />
{#if step.task === 'association'}
  <Association {frame} box={yard} {size} {radius} />
{:else}
  <Plot {frame} {plane} {size} />
{/if}

{#if positions.length <= LISTED}
  {#each positions as [left, top], row (row)}
    <Travel x={left} y={top} link="row:{row}">
      <Token index={toneAt(frame, row)} text={String(row + 1)} {radius} />
    </Travel>
  {/each}
{:else}
  <Points {positions} classOf={(row) => toneAt(frame, row)} radius={narrow ? 4.5 : 5.5} />
{/if}

{#if step.task === 'classification' || step.task === 'regression'}
  <Newcomer {frame} {plane} {radius} onmove={change && ((point) => change({ query: [point] }))} />
{/if}
