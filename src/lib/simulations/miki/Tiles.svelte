<!-- @component The candidates where there is no room for bars: solid if measured, and hollow if discarded. -->
<script lang="ts">
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { pale, solid } from '#lib/marks/lattice-looks.ts';
  import type { NodeLook } from '#lib/marks/lattice-looks.ts';
  import { INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { firstFitting } from '#lib/marks/text.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
  import type { MikiFrame } from './model.ts';
  import type { Slot } from './slots.ts';
  import { BOUNDED, MEASURED } from './state.ts';

  let {
    box,
    frame,
    slots,
    onpress,
  }: { box: Box; frame: MikiFrame; slots: Slot[]; onpress?: (items: Itemset) => void } = $props();

  const LOOKS: Record<string, NodeLook> = {
    measured: solid(MEASURED),
    discarded: pale(BOUNDED),
    waiting: { fill: WASH, text: MUTED },
    now: { fill: NOW, stroke: INK, text: INK },
  };

  const columns = $derived(Math.ceil(slots.length / 2));
  const [across, up] = $derived([box.width / columns, box.height / 2]);
</script>

{#each slots as { items, fate, now }, slot (slot)}
  {const label = $derived(itemNames(frame.input.baskets).label(items))}
  {const { fill, stroke, text } = $derived(LOOKS[now ? 'now' : (fate ?? 'waiting')])}
  <Pressable name="Show candidate {label}" link={itemsetLink(items)} onpress={onpress && (() => onpress(items))}>
    <g transform={translate(box.x + (slot % columns) * across, box.y + Math.floor(slot / columns) * up)}>
      <rect x="1" width={short(across - 2)} height={short(up - 3)} rx="4" {fill} {stroke} />
      <Label
        x={across / 2}
        y={up / 2 - 1.5}
        text={firstFitting([label], across - 4, 12)}
        size={12}
        anchor="middle"
        fill={text}
      />
    </g>
  </Pressable>
{/each}
