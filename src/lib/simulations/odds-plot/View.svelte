<script lang="ts">
  import { max } from 'd3-array';
  import { down, inset, short } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Chart from './Chart.svelte';
  import Crowd from './Crowd.svelte';
  import { binText, edgeText } from './model.ts';
  import type { OddsPlotModel } from './model.ts';

  let { frame, canvas, change, asking }: ViewProps<OddsPlotModel> = $props();

  const { input, step } = $derived(frame);
  const { overall, tallies } = $derived(frame.run.result);
  const plotting = $derived(frame.reached('odds.1'));
  const isCut = $derived(frame.reached('cut'));
  const page = $derived(inset(canvas, 32, canvas.narrow ? 18 : 30, 16, canvas.narrow ? 38 : 52));
  const [crowd, axis, chart] = $derived(down(page, plotting ? [page.height * 0.43, 44, 'rest'] : ['rest', 20, 0]));
  const width = $derived(page.width / tallies.length);

  const texts = $derived(input.bins.edges.map((edge) => edgeText(input, edge)));
  const stride = $derived(Math.ceil((1.5 * max(texts, (text) => textWidth(text))! + 4) / width));
  // Before the cuts, bins of equal height have no place on the axis yet.
  const isLabelled = (edge: number) =>
    isCut || input.equal === 'width' ? edge % stride === 0 : edge === 0 || edge === tallies.length;
  const anchorOf = (edge: number) =>
    textWidth(texts[edge]) < 26 ? 'middle' : edge === 0 ? 'start' : edge === tallies.length ? 'end' : 'middle';
</script>

<Label x={page.x} y={17} text="{input.feature} →" maxWidth={page.width * 0.46} bold />
<ClassCounts
  right={page.x + page.width}
  y={17}
  maxWidth={page.width * 0.54}
  counts={[overall.no, overall.yes]}
  levels={[input.names.no, input.names.yes]}
/>
{#each isCut ? tallies.keys() : [] as bin (bin)}
  <Pressable
    name="The odds in {binText(input, bin)}"
    onpress={change && !asking ? () => change({}, `odds.${bin + 1}`) : undefined}
    link="bin:{bin}"
  >
    <rect
      x={short(page.x + bin * width + 1.5)}
      y={crowd.y}
      width={short(width - 3)}
      height={short(crowd.height)}
      rx="6"
      fill={'bin' in step && step.bin === bin ? NOW : WASH}
    />
  </Pressable>
{:else}
  <rect {...inset(crowd, 0, canvas.narrow ? -14 : -20)} rx="6" fill={WASH} />
{/each}
<g pointer-events="none"><Crowd {frame} box={crowd} /></g>
{#each texts as text, edge (edge)}
  {#if isLabelled(edge)}
    <Label x={page.x + edge * width} y={axis.y + 11} {text} anchor={anchorOf(edge)} fill={MUTED} />
  {/if}
{/each}
{#if plotting}
  <Label x={page.x} y={axis.y + 31} text="↑ odds of {input.names.yes}" maxWidth={page.width - 174} bold />
  {#if frame.reached('luck')}
    <rect x={page.x + page.width - 140} y={short(axis.y + 25)} width="20" height="12" fill={FAINT} opacity="0.4" />
    <Label x={page.x + page.width - 115} y={axis.y + 31} text="luck" fill={MUTED} />
  {/if}
  <path
    d="M{page.x + page.width - 72} {short(axis.y + 31)}h23"
    stroke={MUTED}
    stroke-width="1.5"
    stroke-dasharray="5 4"
  />
  <Label x={page.x + page.width} y={axis.y + 31} text="overall" anchor="end" fill={MUTED} />
  <Chart {frame} box={inset(chart, 2, 0, 0)} />
{/if}
