<script lang="ts">
  import { basketsAndLattice, countedSetting } from '#lib/marks/basket-grid.ts';
  import BasketPanel from '#lib/marks/BasketPanel.svelte';
  import type { Box } from '#lib/marks/canvas.ts';
  import Lattice from '#lib/marks/Lattice.svelte';
  import { foldedLattice } from '#lib/marks/lattice-folding.ts';
  import { MAX_WHOLE_ITEMS, wholeLattice } from '#lib/marks/lattice.ts';
  import LatticeKey from '#lib/marks/LatticeKey.svelte';
  import { everyItemset, subsetsOf } from '#lib/math/itemsets.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { Frame } from '#lib/trace/frame.ts';
  import Efforts from './Efforts.svelte';
  import { LOOKS, looksAt } from './looks.ts';
  import type { AprioriModel } from './model.ts';
  import { levelOf, RARE, ruledOutCount, verdictsAt, visitedLevels } from './state.ts';

  let { frame, canvas, change }: ViewProps<AprioriModel> = $props();

  const { step, input, run } = $derived(frame);
  const { baskets } = $derived(input);
  const boxes = $derived(basketsAndLattice(canvas));
  const setting = $derived(countedSetting(baskets, boxes.lattice, canvas));
  const whole = $derived(
    baskets.items.length > MAX_WHOLE_ITEMS ? undefined : wholeLattice(everyItemset(baskets.items.length), setting),
  );
  // It depends on the run alone, so scrubbing does not sort the levels again.
  const visited = $derived(visitedLevels(new Frame(run, 0)));
  const focus = $derived.by(() => {
    if (step.kind === 'count-itemset') return step;
    if (step.kind === 'check-subsets' && step.infrequent) return { ...step.infrequent, tone: RARE };
  });
  const pinned = $derived.by(() => {
    if ('items' in step)
      return [step.items, ...(step.kind === 'join-two' ? step.parents : focus ? [focus.items] : subsetsOf(step.items))];
    return step.kind === 'prune'
      ? levelOf(frame, step.size).pruned.slice(0, 2)
      : step.kind === 'eliminate'
        ? step.rare.slice(0, 1)
        : [];
  });
  const layout = $derived(whole ?? foldedLattice(visited, { ...setting, pinned }));

  const entries = $derived.by(() => {
    const { frequent, rare, pruned } = verdictsAt(frame);
    return [
      { look: LOOKS.frequent, text: `${formatResult(frequent)} frequent` },
      { look: LOOKS.rare, text: `${formatResult(rare)} too rare` },
      whole
        ? { look: LOOKS['ruled-out'], text: `${ruledOutCount(frame)} never counted` }
        : { look: LOOKS.pruned, text: `${formatResult(pruned)} pruned` },
    ];
  });
</script>

{#snippet efforts(box: Box)}
  <Efforts {box} efforts={frame.latest('done')?.efforts ?? []} />
{/snippet}

<BasketPanel
  box={boxes.panel}
  featured={layout.nodes.flatMap(({ items }) => items)}
  {input}
  {focus}
  {change}
  aside={step.kind === 'done' && step.efforts.length > 1
    ? { height: 24 * (step.efforts.length + 1), draw: efforts }
    : undefined}
/>
<Lattice {layout} {...looksAt(frame, whole !== undefined)} />
<LatticeKey box={boxes.key} {entries} />
