<!--
@component Subsets of many features, as a grid with a column for each: a wrapper's path, with the score of each try in
its cell, or a filter's choice beside the whole set.
-->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { keyOf, without } from '#lib/math/itemsets.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
  import { featureLink, pathAt, scoresOfSubsets } from './state.ts';
  import type { SelectionFrame } from './state.ts';

  interface Props {
    frame: SelectionFrame;
    box: Box;
    narrow: boolean;
    live: Itemset;
    ontest: ((subset: Itemset) => void) | undefined;
  }

  let { frame, box, narrow, live, ontest }: Props = $props();

  const LEAST_WIDTH = 38;

  const { items, method } = $derived(frame.input);
  const { keyed } = $derived(itemNames(frame.input));
  const size = $derived(narrow ? 12 : 13);
  const scores = $derived(scoresOfSubsets(frame));
  const isWrapper = $derived(method === 'forward' || method === 'backward');

  function columnsAt(at: SelectionFrame): { subset: Itemset; title?: string }[] {
    const own = at.all('own').map(({ trial }) => ({ subset: trial.subset, title: 'yours' }));
    if (isWrapper) return [...pathAt(at).map((subset) => ({ subset })), ...own];
    return [{ subset: range(items.length), title: 'all' }, { subset: at.run.result, title: 'kept' }, ...own];
  }

  const nameRoom = $derived(Math.min(box.width * 0.4, max(keyed, (name) => textWidth(name, size))! + 10));
  const grid = $derived(inset(box, narrow ? 16 : 22, 0, 0, nameRoom));
  const places = $derived(Math.min(columnsAt(frame.end).length, Math.floor(grid.width / LEAST_WIDTH)));
  const columns = $derived(columnsAt(frame).slice(-places));
  const [width, height] = $derived([grid.width / places, grid.height / items.length]);
  const [xOf, yOf] = [
    (place: number) => grid.x + (place + 0.5) * width,
    (feature: number) => grid.y + (feature + 0.5) * height,
  ];

  const toggled = (subset: Itemset, feature: number) =>
    subset.includes(feature) ? without(subset, [feature]) : [...subset, feature].sort((a, b) => a - b);
  const isLive = (subset: Itemset) => keyOf(subset) === keyOf(live);
</script>

{#each keyed as name, feature (feature)}
  <Label
    x={grid.x - 8}
    y={yOf(feature)}
    text={name}
    {size}
    anchor="end"
    maxWidth={nameRoom - 8}
    link={featureLink(feature)}
  />
{/each}
{#each columns as { subset, title }, place (place)}
  {const isLast = $derived(place === columns.length - 1)}
  {const right = $derived(String(scores.get(keyOf(subset))))}
  <Label
    x={xOf(place)}
    y={grid.y - size + 3}
    text={title && width > 76 ? `${title}: ${right}` : right}
    {size}
    anchor="middle"
    bold
    link={itemsetLink(subset)}
  />
  {#each items as { name }, feature (feature)}
    {const isIn = $derived(subset.includes(feature))}
    {const other = $derived(toggled(subset, feature))}
    {const isTry = $derived(!title && isIn === (method === 'backward'))}
    {const isNow = $derived(isLast && (isLive(subset) ? isIn : isTry && isLive(other)))}
    {const score = $derived(isTry && (!isLast || frame.step.kind !== 'move') ? scores.get(keyOf(other)) : undefined)}
    <Pressable
      name="Test {isIn ? 'without' : 'with'} {name}"
      onpress={isLast && other.length > 0 ? ontest && (() => ontest(other)) : undefined}
      link={featureLink(feature)}
    >
      <rect
        x={short(xOf(place) - width / 2 + 2)}
        y={short(yOf(feature) - height / 2 + 1)}
        width={short(width - 4)}
        height={short(height - 2)}
        rx="5"
        fill={isNow ? NOW : isIn ? SURFACE : WASH}
        stroke={isIn || isNow ? INK : undefined}
      />
      {#if score !== undefined}
        <Label
          x={xOf(place)}
          y={yOf(feature)}
          text={String(score)}
          {size}
          anchor="middle"
          fill={isNow || isIn ? INK : MUTED}
          bold={isNow}
        />
      {:else if isIn}
        <path
          d="M{short(xOf(place) - 5)} {short(yOf(feature))}l3.5 3.5l6.5 -7"
          fill="none"
          stroke={INK}
          stroke-width="2"
        />
      {/if}
    </Pressable>
  {/each}
{/each}
