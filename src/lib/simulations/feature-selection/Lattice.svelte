<!-- @component Every subset as a card, joined to those with one feature more, and the method's path among them. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, LINE, MUTED, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { keyOf, without } from '#lib/math/itemsets.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
  import { cardsIn, LINE_HEIGHT } from './cards.ts';
  import { pathAt, scoresOfSubsets } from './state.ts';
  import type { SelectionFrame } from './state.ts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    frame: SelectionFrame;
    box: Box;
    narrow: boolean;
    live: Itemset;
    ontest: ((subset: Itemset) => void) | undefined;
  }

  let { frame, box, narrow, live, ontest }: Props = $props();

  const EDGES = [
    { stroke: LINE, 'stroke-width': 1 },
    { stroke: FAINT, 'stroke-width': 2 },
    { stroke: INK, 'stroke-width': 3 },
    { stroke: NOW_STRONG, 'stroke-width': 4.5 },
  ];

  const { step } = $derived(frame);
  const input = $derived(frame.input);
  const { items } = $derived(input);
  const names = $derived(itemNames(input));
  const size = $derived(narrow ? 12 : 13);
  const cards = $derived(cardsIn(inset(box, 8, 4, 0, 0), items.length, !narrow));
  const links = $derived(
    cards.flatMap((above) =>
      cards
        .filter(({ subset }) => subset.length === above.subset.length + 1 && without(above.subset, subset).length === 0)
        .map((below) => {
          const [x1, x2] = [above, below].map((card) => short(card.box.x + card.box.width / 2));
          const [y1, y2] = [short(above.box.y + above.box.height), short(below.box.y)];
          return { ends: [above.key, below.key], d: `M${x1} ${y1}L${x2} ${y2}` };
        }),
    ),
  );

  const onPath = $derived(new Set(pathAt(frame).map(keyOf)));
  const scores = $derived(scoresOfSubsets(frame));
  const joins = (ends: string[], { from, trial }: Record<'from' | 'trial', { subset: Itemset }>) =>
    ends.includes(keyOf(from.subset)) && ends.includes(keyOf(trial.subset));
  function weightOf({ ends }: { ends: string[] }): number {
    if ('from' in step && joins(ends, step)) return 3;
    if (ends.every((key) => onPath.has(key))) return 2;
    return Number(frame.all('try').some((each) => joins(ends, each)));
  }

  /** Unless every name fits the narrowest card, a subset of several features goes by their letters. */
  const hasRoom = $derived(
    !narrow && names.keyed.every((name) => cards.every((card) => textWidth(name, size, true) < card.box.width - 2)),
  );

  function linesOf(subset: Itemset): string[] {
    const all = range(items.length);
    const [first, second] = subset.map((feature) => names.keyed[feature]);
    if (subset.length === 0) return ['none'];
    if (subset.length === 2 && hasRoom) return [first, second];
    const [missing] = without(all, subset);
    const whole =
      subset.length === 1 ? first : missing === undefined ? `all ${all.length}` : `all but ${items[missing].name}`;
    const isSpelt = hasRoom || subset.length === 1 || missing === undefined;
    return [isSpelt ? whole : names.label(subset)];
  }
</script>

{#each groups(links, weightOf).sort(([a], [b]) => a - b) as [weight, alike] (weight)}
  <path d={alike.map(({ d }) => d).join('')} {...EDGES[weight]} />
{/each}
{#each cards as { subset, key, box: card } (key)}
  {const isLive = $derived(key === keyOf(live))}
  {const isTested = $derived(scores.has(key))}
  {const lines = $derived(linesOf(subset))}
  {const hasPicture = $derived(card.height > 40)}
  <Pressable
    name="Test {names.phrase(subset)}"
    onpress={subset.length > 0 ? ontest && (() => ontest(subset)) : undefined}
    link={itemsetLink(subset)}
  >
    <rect
      {...card}
      rx="7"
      fill={isLive ? NOW : isTested || onPath.has(key) ? SURFACE : WASH}
      stroke={isLive || onPath.has(key) ? INK : isTested ? FAINT : undefined}
      stroke-width={isLive || onPath.has(key) ? 2.5 : 1.2}
    />
    {#if hasPicture}
      <g opacity={isTested ? undefined : 0.7}>
        <Thumbnail {input} {subset} box={inset(card, 4, 2, lines.length * LINE_HEIGHT + 3)} />
      </g>
    {/if}
    {#each lines as text, line (line)}
      <Label
        x={card.x + card.width / 2}
        y={hasPicture
          ? card.y + card.height - 12 - (lines.length - 1 - line) * LINE_HEIGHT
          : card.y + card.height / 2 + (narrow ? 1 : 2)}
        {text}
        {size}
        anchor="middle"
        fill={isTested || onPath.has(key) ? INK : MUTED}
        bold={isLive || onPath.has(key)}
        maxWidth={card.width - 2}
      />
    {/each}
  </Pressable>
{/each}
{#each cards.filter(({ key }) => scores.has(key)) as { key, box: card } (key)}
  {const text = $derived(String(scores.get(key)))}
  {const width = $derived(textWidth(text, size, true) + 10)}
  {const [x, y] = $derived([card.x + card.width - width + 3, card.y - (narrow ? 4 : 3)])}
  <rect
    x={short(x)}
    y={short(y - size * 0.65)}
    width={short(width)}
    height={size * 1.3}
    rx={size * 0.65}
    fill={onPath.has(key) ? INK : SURFACE}
    stroke={onPath.has(key) ? INK : MUTED}
  />
  <Label x={x + width / 2} {y} {text} {size} anchor="middle" fill={onPath.has(key) ? SURFACE : INK} bold />
{/each}
