<!-- @component A filter's view: a strip and a score for each feature. The strips travel into the order of the ranking. -->
<script lang="ts">
  import { max, range, sum } from 'd3-array';
  import Bar from '#lib/marks/Bar.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { without } from '#lib/math/itemsets.ts';
  import { itemNames } from '#lib/narration/itemsets.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { SelectionModel } from './model.ts';
  import Queue from './Queue.svelte';
  import { classTotals, featureLink, placedAt, scoresAt, splitsAt } from './state.ts';
  import Strip from './Strip.svelte';

  type Props = Omit<ViewProps<SelectionModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const MAX_QUEUED = 40;
  const stage = getStage();
  const HEADINGS = {
    ranking: 'gain, in bits',
    recursive: 'gain in the tree',
    tree: 'gain in the tree',
    relief: 'weight',
    forward: '',
    backward: '',
  };

  const { step } = $derived(frame);
  const input = $derived(frame.input);
  const { features, classes, method, keep } = $derived(input);
  const { keyed } = $derived(itemNames(input));
  const list = $derived(inset(box, narrow ? 22 : 28, 0, 0));
  const pitch = $derived(Math.min(130, list.height / features.length));
  /** With room, the name and score go above the strip; otherwise beside it. */
  const isStacked = $derived(pitch >= 64);
  const size = $derived(isStacked && !narrow ? 16 : 13);
  const nameRoom = $derived(
    Math.min(narrow ? 124 : 210, max(keyed, (name) => textWidth(`00  ${name}`, size, true))! + 10),
  );
  const gaugeRoom = $derived(!HEADINGS[method] ? 0 : narrow && !isStacked ? 52 : isStacked && !narrow ? 300 : 170);
  const strip = $derived(
    isStacked
      ? { x: 0, y: 26, width: box.width, height: pitch - (pitch > 90 ? 40 : 34) }
      : { x: nameRoom, y: 2, width: box.width - nameRoom - gaugeRoom, height: pitch - 5 },
  );
  const textY = $derived(isStacked ? 12 : strip.y + strip.height / 2);

  const placed = $derived(placedAt(frame));
  const order = $derived([...placed, ...without(range(features.length), placed)]);
  const scores = $derived(scoresAt(frame));
  const top = $derived(
    max(frame.run.steps, (each) => ('scores' in each ? max(each.scores, (score) => score) : 0)) || 1,
  );
  const live = $derived(step.kind === 'node' ? step.split.feature : 'feature' in step ? step.feature : undefined);
  const splits = $derived(splitsAt(frame));
  const isOut = (feature: number) =>
    step.kind === 'select'
      ? !step.subset.includes(feature)
      : step.kind === 'round' && feature !== live && placed.includes(feature);

  const keyWidth = $derived(
    sum(classes.levels, (level) => textWidth(`${input.table.rowCount} ${level}`, 13, true) + 26),
  );
  const setKeep = (count: number) => change!({ keep: clamp(count, 1, features.length) });
  const move = ([, y]: Position) => setKeep(Math.round((y - list.y) / pitch));
</script>

{#if step.kind === 'visit'}
  <Label x={box.x} y={box.y + 9} text="Bars: the gaps to the hit and to the miss" fill={MUTED} />
{:else}
  {const room = $derived(box.width - 120)}
  <ClassCounts
    right={box.x + Math.min(room, keyWidth)}
    y={box.y + 9}
    maxWidth={room}
    counts={classTotals(input)}
    levels={classes.levels}
  />
{/if}
<Label x={box.x + box.width} y={box.y + 9} text={HEADINGS[method]} anchor="end" fill={MUTED} />

{#each features as { values }, feature (feature)}
  {const score = $derived(scores[feature])}
  {const place = $derived(order.indexOf(feature))}
  {const isLive = $derived(feature === live)}
  <Travel x={box.x} y={list.y + place * pitch} opacity={isOut(feature) ? 0.45 : 1} link={featureLink(feature)}>
    {#if placed.includes(feature)}<Label y={textY} text={String(place + 1)} {size} fill={MUTED} />{/if}
    {const indent = $derived(placed.length > 0 || !isStacked ? size * 1.5 : 0)}
    <Label
      x={indent}
      y={textY}
      text={keyed[feature]}
      {size}
      bold
      maxWidth={(isStacked ? box.width - gaugeRoom : nameRoom) - indent - 4}
    />
    <rect
      x={short(strip.x)}
      y={strip.y}
      width={short(strip.width)}
      height={short(strip.height)}
      rx="6"
      fill={WASH}
      stroke={isLive ? NOW_STRONG : undefined}
      stroke-width="6"
      paint-order="stroke"
    />
    {const own = $derived(splits.filter((split) => split.feature === feature))}
    {const rows = $derived(step.kind === 'node' ? step.split.rows : own.at(-1)?.depth ? own.at(-1)!.rows : undefined)}
    {#if values.length <= MAX_QUEUED && method !== 'relief'}
      <Queue {values} {classes} box={strip} splits={own} {rows} />
    {:else}
      <Strip {values} {classes} box={strip} splits={own} {rows} visit={step.kind === 'visit' ? step : undefined} />
    {/if}
    {#if gaugeRoom > 0}
      {const text = $derived(
        score === undefined ? '?' : score !== 0 && Math.abs(score) < 0.001 ? '≈ 0' : stage.format(score),
      )}
      <Label
        x={box.width}
        y={textY}
        {text}
        size={Math.min(size, 15)}
        anchor="end"
        fill={score === undefined ? MUTED : INK}
        bold={isLive}
        maxWidth={Math.min(gaugeRoom, 60)}
      />
    {/if}
    {#if gaugeRoom > 60}
      <Bar
        x={box.width - gaugeRoom + 16}
        y={textY}
        width={gaugeRoom - 78}
        height={size - 2}
        share={(score ?? 0) / top}
        fill={isLive ? NOW_STRONG : isOut(feature) ? FAINT : INK}
      />
    {/if}
  </Travel>
{/each}

{#if step.kind === 'select'}
  {const y = $derived(list.y + step.subset.length * pitch - (isStacked ? 4 : 0.5))}
  <path d="M{box.x} {short(y)}h{box.width}" stroke={NOW_STRONG} stroke-width="3.5" />
  {#if method !== 'tree'}
    <Handle
      at={[box.x + box.width - gaugeRoom + (isStacked ? -4 : 8), y]}
      name="The cut-off"
      onmove={change && move}
      onnudge={([right, down]) => setKeep(keep + right + down)}
    >
      <circle r="9" fill={NOW_STRONG} stroke={SURFACE} stroke-width="2" />
      <path d="M-3 -1.5h6m-6 3h6" stroke={INK} />
    </Handle>
  {/if}
{/if}
