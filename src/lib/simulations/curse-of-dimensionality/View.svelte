<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { formatPercent, formatResult } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Features from './Features.svelte';
  import Grid from './Grid.svelte';
  import Horizon from './Horizon.svelte';
  import Key from './Key.svelte';
  import type { CurseModel } from './model.ts';
  import { onMap } from './places.ts';
  import Reading from './Reading.svelte';
  import Threads from './Threads.svelte';
  import Trend from './Trend.svelte';
  import Weights from './Weights.svelte';
  import { cellCount, panelAt } from './wording.ts';

  let { frame, canvas, change }: ViewProps<CurseModel> = $props();

  const { format } = getStage();
  const { input, step } = $derived(frame);
  const { narrow, name } = $derived(canvas);

  /** One picture leads. The three readings are its tabs, and the open one has its curve. */
  const { strip, tabs, picture, chart } = $derived.by(() => {
    if (narrow) {
      const [strip, row, picture, chart] = down(inset(canvas, 5, 6, 2), [32, 38, 'rest', 54], 4);
      return { strip, tabs: across(row, [130, 120, 'rest'], 4), picture, chart };
    }
    const [picture, side] = across(inset(canvas, 10, 18, 6), ['rest', name === 'slide' ? 380 : 290], 28);
    const [strip, column, chart] = down(inset(side, 2, 0, 0), [74, name === 'slide' ? 112 : 132, 'rest'], 16);
    return { strip, tabs: down(column, ['rest', 'rest', 'rest'], 6), picture, chart };
  });
  const box = $derived(inset(picture, 24, 0, 22));

  const coverage = $derived(frame.latest('cells', 'add')!);
  const spread = $derived(frame.latest('distances', 'add', 'weighted'));
  const skill = $derived(frame.latest('add', 'weighted'));
  const weighted = $derived(frame.latest('weighted'));
  const open = $derived(panelAt(step, input));
  const isNow = (id: string) => step.kind === id || (step.kind === 'add' && open === id);
  const map = $derived(onMap(input));
  const upTo = (d = 0) => frame.run.result.filter((stage) => stage.d <= d);

  const panels = $derived([
    {
      id: 'cells' as const,
      title: 'Filled cells',
      value: `${formatResult(coverage.filled)} of ${cellCount(coverage.cells)}`,
      now: isNow('cells'),
      trend: { shares: upTo(coverage.d).map((stage) => stage.filled / stage.cells), top: '100%' },
    },
    {
      id: 'distances' as const,
      title: 'Nearest ÷ farthest',
      value: spread ? format(spread.ratio) : '?',

      now: isNow('distances'),
      trend: { shares: upTo(spread?.d).map((stage) => stage.ratio), weighted: weighted?.ratio, top: '1' },
    },
    {
      id: 'accuracy' as const,
      title: narrow ? 'Accuracy' : `Accuracy of ${input.classifier.k}-NN`,
      value: skill ? formatPercent(skill.accuracy) : '?',

      now: isNow('accuracy') || step.kind === 'weighted',
      trend: {
        shares: upTo(skill?.d).map((stage) => stage.accuracy),
        weighted: weighted?.accuracy,
        baseline: input.baseline,
        top: '100%',
      },
    },
  ]);

  const heading = $derived(
    {
      cells: `${formatResult(input.classifier.labels.length)} stored ${input.noun[1]}`,
      distances: 'Seen from the query',
      accuracy: input.names[1] ? `↑ ${input.names[1]}` : '',
      weights: '',
    }[open],
  );
</script>

{#if open === 'cells'}
  <Grid {input} d={coverage.d} {box} />
{:else if open === 'distances'}
  <Horizon
    {input}
    {map}
    spread={spread ?? frame.run.result[0]}
    now={step.kind === 'distances'}
    box={inset(picture, narrow ? 18 : 14, 0, 4)}
  />
{:else if open === 'accuracy'}
  <Threads {input} {map} {skill} {box} choose={change && ((test) => change({ query: test + 1 }))} />
{:else}
  <Weights {input} weights={frame.latest('weigh')!.weights} {box} />
{/if}
{#if open !== 'weights'}
  <Label x={box.x} y={box.y - 13} text={heading} fill={MUTED} maxWidth={box.width * 0.45} />
  <Key classes={input.classifier.classes} right={box.x + box.width} y={box.y - 13} room={box.width * 0.5} />
{/if}

<Features {frame} d={coverage.d} box={strip} {narrow} />
{#each panels as { id, trend, ...reading }, place (id)}
  <Pressable
    name="Show the panel: {reading.title}"
    onpress={change && (() => change({ panel: input.panel === id ? 'auto' : id }))}
  >
    <Reading box={tabs[place]} {...reading} open={id === open} {narrow} />
  </Pressable>
  {#if id === (open === 'weights' ? 'accuracy' : open)}
    <Trend box={chart} dimensions={input.dimensions} {...trend} now={reading.now} size={narrow ? 12 : 13} />
  {/if}
{/each}
