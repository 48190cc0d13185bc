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

  const { features, table } = $derived(frame.input);
  const Picture = $derived(features.length > MAX_CARD_FEATURES ? Trail : Lattice);
  const test = (subset: Itemset) => change!({ own: sum(subset, (feature) => 2 ** feature) }, 'own');
</script>

{#if !narrow}
  {const text = $derived(`Subsets, with the ${table.noun[1]} right out of ${table.rowCount}`)}
  <Label x={box.x + box.width / 2} y={box.y + 8} {text} anchor="middle" fill={MUTED} maxWidth={box.width} />
{/if}
<Picture {frame} box={narrow ? box : inset(box, 24, 0, 0)} {narrow} {live} ontest={change && test} />
