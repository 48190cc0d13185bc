<script lang="ts">
  import { treeMap } from '#lib/algorithms/ensembles/tree-map.ts';
  import Blocks from '#lib/marks/Blocks.svelte';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import EnsembleChart from '#lib/marks/EnsembleChart.svelte';
  import { WASH } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import { countVotes } from '#lib/marks/vote-grid.ts';
  import WeightedPlane from '#lib/marks/WeightedPlane.svelte';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { sheetOver } from '#lib/simulation/ensembles.ts';
  import { Frame } from '#lib/trace/frame.ts';
  import { MAX_BY_HAND } from './model.ts';
  import type { BoostModel } from './model.ts';
  import Scales from './Scales.svelte';
  import { STUMPS, weightsAt } from './state.ts';
  import Terms from './Terms.svelte';

  let { frame, canvas, change }: ViewProps<BoostModel> = $props();

  /** With more rounds than this, a chart takes the place of the stumps. */
  const MAX_TERMS = 6;

  const { step, input, run } = $derived(frame);
  const { table, classes, rounds } = $derived(input);
  const end = $derived(new Frame(run, run.steps.length - 1));
  const { stumpBox, voteBox, scales, terms } = $derived.by(() => {
    const whole = canvas.narrow ? inset(canvas, 4, 8, 2, 4) : inset(canvas, 8, 14, 6, 8);
    const plotIn = (box: Box) => inset(box, 24, 4, 38, 30);
    if (canvas.narrow) {
      const [plot, scales, terms] = down(whole, ['rest', 74, 88], 2);
      return { stumpBox: plotIn(plot), voteBox: plotIn(plot), scales, terms };
    }
    if (canvas.name === 'slide') {
      const [left, right, side] = across(whole, ['rest', 'rest', 330], 20);
      const [scales, terms] = down(side, [160, 'rest'], 36);
      return {
        stumpBox: plotIn(left),
        voteBox: plotIn(right),
        scales,
        terms: inset(terms, 0, 0, rounds > MAX_TERMS ? 0 : 36),
      };
    }
    const [[left, right], [scales, terms]] = down(whole, ['rest', 122], 6).map((line) =>
      across(line, ['rest', 'rest'], 26),
    );
    return {
      stumpBox: plotIn(left),
      voteBox: plotIn(right),
      scales,
      terms: inset(terms, 0, 4, 0, rounds > MAX_TERMS ? 0 : 30),
    };
  });
  const votePlane = $derived(dataPlaneOf(voteBox, table));
  const trees = $derived(end.all('stump').map(({ tree }) => tree));
  /** A stump on a feature that is not plotted gets that feature for its horizontal axis, or its cut would not show. */
  const stumpTables = $derived(
    trees.map(({ nodes: [{ test }] }) => {
      const isShown = !test || votePlane.features.includes(test.feature);
      return isShown ? table : { ...table, plot: [input.columns[test.feature].name, votePlane.names[1]!] as const };
    }),
  );
  const cell = $derived(rounds > MAX_TERMS ? 2.5 : 2);
  const grids = $derived.by(() => {
    const sheet = sheetOver(votePlane, table, cell);
    return trees.map((tree) => treeMap(tree, sheet));
  });
  const stumpTable = $derived(stumpTables[step.round - 1]);
  const stumpPlane = $derived(dataPlaneOf(stumpBox, stumpTable));
  const stumpGrid = $derived(
    stumpTable === table
      ? grids[step.round - 1]
      : treeMap(trees[step.round - 1], sheetOver(stumpPlane, stumpTable, cell)),
  );

  const isPerfect = $derived(step.kind === 'stop' && step.reason === 'perfect');
  const voters = $derived(frame.all('combine').length);
  const says = $derived(end.all('say').map(({ say }) => say));
  const vote = $derived.by(() => {
    if (isPerfect) return countVotes(grids.slice(-1), classes.levels.length);
    return voters > 0 ? countVotes(grids.slice(0, voters), classes.levels.length, says) : undefined;
  });
  const shared = $derived({
    table,
    radius: canvas.narrow ? (table.rowCount <= MAX_BY_HAND ? 9.5 : 5.2) : table.rowCount <= MAX_BY_HAND ? 10.5 : 7,
    numbered: table.rowCount <= MAX_BY_HAND,
    onedit: change && ((data: typeof table) => change({ data })),
  });
  const byRound = (errors: { error: number }[]) => errors.map(({ error }) => error);
</script>

<!-- A phone has room for one plot: the vote when a stump joins it, and otherwise the stump. -->
{#if !canvas.narrow || step.kind !== 'combine'}
  <WeightedPlane
    {...shared}
    plane={stumpPlane}
    keyed
    titles={[`stump ${step.round}`]}
    weights={weightsAt(frame).map((weight) => weight * table.rowCount)}
    ringed={step.kind === 'scale' ? [step.row] : step.kind === 'combine' ? [] : frame.latest('stump')!.wrong}
  >
    <g data-link="cut"><Blocks box={stumpBox} grid={stumpGrid} /></g>
  </WeightedPlane>
{/if}
{#if !canvas.narrow || step.kind === 'combine'}
  <WeightedPlane
    {...shared}
    plane={votePlane}
    keyed={canvas.narrow && input.columns.length <= 2}
    titles={isPerfect
      ? [`stump ${step.round} alone`]
      : voters > 0
        ? [`vote of ${counted(voters, STUMPS)}`, counted(voters, STUMPS)]
        : ['no vote yet']}
    ringed={step.kind !== 'combine' ? [] : step.wrong.length > 0 ? step.wrong : [step.closest.row]}
  >
    {#if vote}
      <Blocks box={voteBox} grid={vote.winners} shades={vote.shades} />
    {:else}
      <rect x={voteBox.x} y={voteBox.y} width={voteBox.width} height={voteBox.height} rx="8" fill={WASH} />
    {/if}
  </WeightedPlane>
{/if}
<Scales {frame} box={scales} />
{#if rounds <= MAX_TERMS}
  <Terms {frame} box={terms} gridOf={(member) => grids[member]} />
{:else}
  <EnsembleChart
    box={terms}
    title="Error on the training {table.noun[1]}"
    members="round"
    solid={{ name: 'the vote', values: byRound(end.all('combine')) }}
    dashed={{ name: 'its stump', values: byRound(end.all('say')) }}
    reached={voters}
  />
{/if}
