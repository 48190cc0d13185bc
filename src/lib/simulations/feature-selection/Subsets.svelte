<!-- @component The subsets that the learner has tried: on the whole lattice or, if that is too large, as a grid. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { MAX_CARD_FEATURES } from './cards.ts';
  import Lattice from './Lattice.svelte';
  import type { SelectionModel } from './model.ts';
  import Trail from './Trail.svelte';

  type Props = Omit<ViewProps<SelectionModel>, 'canvas'> & { box: Box; narrow: boolean; live: Itemset };
  let { frame, change, box, narrow, live }: Props = $props();

  const { features, table, method } = $derived(frame.input);
  const isGrid = $derived(features.length > MAX_CARD_FEATURES);
  const Picture = $derived(isGrid ? Trail : Lattice);
  const heading = $derived.by(() => {
    const score = `${table.noun[1]} right out of ${table.rowCount}`;
    if (!isGrid || !frame.reached('begin')) return `Subsets, and their scores: ${score}`;
    return `Each round: ${score} if a feature is ${method === 'forward' ? 'added' : 'dropped'}`;
  });
  const test = (subset: Itemset) => change!({ own: sum(subset, (feature) => 2 ** feature) }, 'own');
</script>

{#if !narrow}
  <Label x={box.x + box.width / 2} y={box.y + 8} text={heading} anchor="middle" fill={MUTED} maxWidth={box.width} />
{/if}
<Picture {frame} box={narrow ? box : inset(box, 24, 0, 0)} {narrow} {live} ontest={change && test} />
