<script lang="ts">
  import { groups } from 'd3-array';
  import { isMaximal } from '#lib/algorithms/patterns/closed-maximal.ts';
  import { basketsAndLattice, countedSetting } from '#lib/marks/basket-grid.ts';
  import BasketPanel from '#lib/marks/BasketPanel.svelte';
  import { down } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import Lattice from '#lib/marks/Lattice.svelte';
  import { GHOST } from '#lib/marks/lattice-looks.ts';
  import { foldedLattice } from '#lib/marks/lattice-folding.ts';
  import { MAX_WHOLE_ITEMS, wholeLattice } from '#lib/marks/lattice.ts';
  import LatticeKey from '#lib/marks/LatticeKey.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import { everyItemset } from '#lib/math/itemsets.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Border from './Border.svelte';
  import Lists from './Lists.svelte';
  import { LOOKS, looksAt } from './looks.ts';
  import type { ClosedMaximalModel } from './model.ts';
  import { finderOf } from './state.ts';

  let { frame, canvas, change }: ViewProps<ClosedMaximalModel> = $props();

  const { step, input, run } = $derived(frame);
  const { baskets } = $derived(input);
  const find = $derived(finderOf(run.result));
  const isFrequent = (items: Itemset) => find(items) !== undefined;
  const boxes = $derived(basketsAndLattice(canvas));
  const setting = $derived(countedSetting(baskets, boxes.lattice, canvas));

  const hasBorder = $derived(frame.reached('border'));
  const levels = $derived.by(() => {
    if (baskets.items.length > MAX_WHOLE_ITEMS) return;
    const frequentFirst = (a: Itemset, b: Itemset) => Number(isFrequent(b)) - Number(isFrequent(a));
    const all = everyItemset(baskets.items.length);
    return hasBorder ? all.map((level) => level.sort(frequentFirst)) : all;
  });

  // The lists take the key's place if a whole lattice still fits above them.
  const [above, lists] = $derived(
    down({ ...boxes.lattice, height: boxes.key.y + boxes.key.height - boxes.lattice.y }, ['rest', 90], 10),
  );
  const overLists = $derived(levels && !canvas.narrow ? wholeLattice(levels, { ...setting, box: above }) : undefined);
  const whole = $derived(overLists ?? (levels && wholeLattice(levels, setting)));

  const maximalFirst = $derived(frame.reached('maximal'));
  const ranked = $derived(
    groups(run.result, ({ items }) => items.length).map(([, level]) =>
      level
        .sort((a, b) => (maximalFirst ? Number(isMaximal(b)) - Number(isMaximal(a)) : 0) || b.count - a.count)
        .map(({ items }) => items),
    ),
  );
  const current = $derived(step.kind === 'compare' ? step : undefined);
  const pinned = $derived([current, current?.rival].flatMap((one) => (one ? [one.items] : [])));
  const layout = $derived(whole ?? foldedLattice(ranked, { ...setting, pinned }));

  const entries = $derived.by(() => {
    const frequent = { look: LOOKS.unjudged, text: 'frequent' };
    const maximal = { look: LOOKS.maximal, text: 'closed and maximal' };
    if (step.kind === 'maximal') return [frequent, maximal];
    if (step.kind === 'start' || step.kind === 'border')
      return whole ? [frequent, { look: GHOST, text: 'too rare' }] : [frequent];
    return [{ look: LOOKS.redundant, text: 'not closed' }, { look: LOOKS.closed, text: 'closed' }, maximal];
  });
</script>

<BasketPanel box={boxes.panel} featured={layout.nodes.flatMap(({ items }) => items)} {input} focus={current} {change} />
{#if whole}
  <Border box={boxes.lattice} nodes={whole.nodes} {isFrequent} shown={hasBorder} />
{:else if ranked.length === 0}
  {const { x, y, width, height } = $derived(boxes.lattice)}
  <Label x={x + width / 2} y={y + height / 2} text="No itemset is frequent" size={15} anchor="middle" fill={MUTED} />
{/if}
<Lattice {layout} {...looksAt(frame, find, whole !== undefined)} />
{#if overLists}<Lists {frame} box={lists} />{:else}<LatticeKey box={boxes.key} {entries} />{/if}
