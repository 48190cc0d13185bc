<!--
@component A line for each item and a column for each row of the table. The items in hand rise to the top, and the
columns sort themselves into groups that answer them alike. Many rows are drawn as shares of each group.
-->
<script lang="ts">
  import { range } from 'd3-array';
  import { patternCounts } from '#lib/algorithms/information/item-entropy.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { without } from '#lib/math/itemsets.ts';
  import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
  import { counted } from '#lib/narration/words.ts';
  import { groupsAcross, rowPlaces } from './groups.ts';
  import { HOUSES } from './model.ts';
  import type { MikiFrame } from './model.ts';
  import Squares from './Squares.svelte';
  import { focusOf, MEASURED } from './state.ts';

  let { box, frame, ontoggle }: { box: Box; frame: MikiFrame; ontoggle?: (row: number, item: number) => void } =
    $props();

  const [MAX_SQUARES, MAX_SIZED] = [24, 16];

  const stage = getStage();
  const { baskets, table } = $derived(frame.input);
  const { items, cuts } = $derived(focusOf(frame));
  const singles = $derived(frame.latest('singles'));
  const narrow = $derived(box.width < 400);
  const size = $derived(narrow ? 12 : 14);
  const longNames = $derived(itemNames(baskets).keyed.some(({ length }) => length > 11));
  const [margin, end] = $derived(narrow ? [longNames ? 104 : 60, 42] : [longNames ? box.width / 4 : 80, 50]);
  /** Houses are drawn as houses, with a floor for each item. */
  const roof = $derived(
    table.noun[0] === HOUSES[0] && baskets.basketCount <= MAX_SQUARES ? Math.round(box.height / 14) : 0,
  );
  const [left, width, top] = $derived([box.x + margin, box.width - margin - end, box.y + size + 8 + roof]);

  const height = $derived(box.height - 2 * size - 16 - roof);
  const others = $derived(without(singles?.ranked ?? range(baskets.items.length), items));
  const lines = $derived([...items, ...others].slice(0, Math.max(6, Math.floor(height / 21))));
  const pitch = $derived(height / lines.length);
  const groups = $derived(groupsAcross(baskets, cuts, left, width));
  const fillOf = (item: number, yes: boolean) =>
    !yes ? (roof ? SURFACE : WASH) : items.length === 0 || items.includes(item) ? colour(MEASURED) : FAINT;

  const title = $derived.by(() => {
    const rows = counted(baskets.basketCount, table.noun);
    if (cuts.length > 0) return `${rows} in ${counted(groups.length, ['group', 'groups'])}`;
    return lines.length < baskets.items.length ? `${rows}, ${lines.length} of ${baskets.items.length} items` : rows;
  });

  /** Each group's part that has the item, as one path. */
  function shares(item: number): [all: string, yes: string] {
    const counts = patternCounts(baskets, [...cuts, item]);
    const bar = (x: number, length: number) => `M${short(x)} 1h${short(length)}v${short(pitch - 2)}H${short(x)}z`;
    return [
      groups.map(({ x, width }) => bar(x, width)).join(''),
      groups.map(({ x, width, pattern, count }) => bar(x, (width * counts[2 * pattern]) / count)).join(''),
    ];
  }
</script>

<Label x={box.x} y={box.y + size / 2 + 1} text={title} size={size + (narrow ? 0 : 1)} maxWidth={box.width - 90} bold />
<Label x={box.x + box.width} y={box.y + size / 2 + 1} text="bits alone" {size} anchor="end" fill={MUTED} />
{#each lines as item, line (item)}
  {const wanted = $derived(items.includes(item))}
  <Travel x={0} y={top + line * pitch} link={itemsetLink([item])}>
    {#if wanted}<rect x={box.x - 4} y="1" width={margin - 2} height={short(pitch - 2)} rx="4" fill={NOW} />{/if}
    <Label
      x={box.x}
      y={pitch / 2}
      text={itemNames(baskets).keyed[item]}
      {size}
      fill={wanted || items.length === 0 ? INK : MUTED}
      maxWidth={margin - 7}
      bold={wanted}
    />
    <Label
      x={box.x + box.width}
      y={pitch / 2}
      text={singles
        ? firstFitting([stage.format(singles.singles[item].bits), singles.singles[item].bits.toFixed(3)], end - 4, size)
        : '?'}
      {size}
      anchor="end"
      fill={wanted ? INK : MUTED}
    />
    {#if baskets.basketCount > MAX_SQUARES}
      {#each shares(item) as d, yes (yes)}<path {d} fill={fillOf(item, yes === 1)} />{/each}
    {/if}
  </Travel>
{/each}
{#if baskets.basketCount <= MAX_SQUARES}
  <Squares
    box={{ x: left, y: top, width, height }}
    {baskets}
    {lines}
    places={rowPlaces(baskets, cuts, groups)}
    {roof}
    {fillOf}
    {ontoggle}
  />
{/if}
{#if cuts.length > 0 && groups.length <= MAX_SIZED}
  {const y = $derived(top + height + 3)}
  <Label x={box.x} y={y + size / 2 + 5} text={narrow ? 'sizes' : 'group size'} {size} fill={MUTED} />
  <path
    d={groups.map(({ x, width }) => `M${short(x + 0.5)} ${short(y)}h${short(Math.max(0, width - 1))}`).join('')}
    stroke={INK}
    stroke-width="2"
  />
  {#each groups as { pattern, count, x, width } (pattern)}
    {const text = $derived(firstFitting([String(count)], width + 1, size, true))}
    {#if text}<Label x={x + width / 2} y={y + size / 2 + 5} {text} {size} anchor="middle" bold />{/if}
  {/each}
{/if}
