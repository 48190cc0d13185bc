<!-- @component Every set of k items in the order of the exact search, and what became of it. Of many, an even sample. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour } from '#lib/marks/palette.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { combinations, keyOf } from '#lib/math/itemsets.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import { sizeNoun } from '#lib/narration/itemsets.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { counted } from '#lib/narration/words.ts';
  import Ladder from './Ladder.svelte';
  import type { MikiFrame } from './model.ts';
  import { slotsAt } from './slots.ts';
  import { BOUNDED, MEASURED, seenAt } from './state.ts';
  import Tiles from './Tiles.svelte';

  interface Props {
    box: Box;
    frame: MikiFrame;
    narrow: boolean;
    go?: (step: string) => void;
  }

  let { box, frame, narrow, go }: Props = $props();

  const { k } = $derived(frame.input);
  const { ranked } = $derived(frame.latest('singles')!);
  const sets = $derived(combinations(ranked, k));
  const slots = $derived(slotsAt(frame, sets));
  const isSample = $derived(slots.length < sets.length);
  const onpress = $derived(go && !isSample ? (items: Itemset) => go(`candidate.${keyOf(items)}`) : undefined);

  const size = $derived(narrow ? 12 : 13);
  const seen = $derived(seenAt(frame));
  const looked = $derived(sum(frame.run.result.measured.subarray(0, seen)));
  const [measured, discarded] = $derived([
    `${formatResult(looked)} measured`,
    `${formatResult(seen - looked)} discarded`,
  ]);
  /** Where the counts have a line of their own. */
  const drop = $derived(box.width < 300 ? 20 : 0);
  const counts = $derived(textWidth(measured + discarded, size, true) + 12);
  const left = $derived(drop ? box.x : box.x + box.width - counts);
  const body = $derived(inset(box, drop + (narrow ? 19 : 22), 0, 0));
</script>

<Label
  x={box.x}
  y={box.y + 8}
  text="{isSample ? `${slots.length} of ` : ''}{counted(sets.length, sizeNoun(k))}"
  size={narrow ? 12 : 15}
  maxWidth={box.width - (drop ? 0 : counts + 6)}
  bold
/>
<Label x={left} y={box.y + 8 + drop} text={measured} {size} fill={colour(MEASURED)} bold />
<Label x={left + counts} y={box.y + 8 + drop} text={discarded} {size} anchor="end" fill={colour(BOUNDED)} bold />
{#if narrow}
  <Tiles box={body} {frame} {slots} {onpress} />
{:else}
  <Ladder box={body} {frame} {slots} {onpress} />
{/if}
