<!--
@component A bar for each candidate: solid up to its joint entropy if it was measured, and hollow up to the bound that
discarded it. The score to beat steps to the right as the search goes down.
-->
<script lang="ts">
  import { max } from 'd3-array';
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, tint, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import type { Itemset } from '#lib/math/itemsets.ts';
  import { itemNames, itemsetLink } from '#lib/narration/itemsets.ts';
  import type { MikiFrame } from './model.ts';
  import type { Slot } from './slots.ts';
  import { BOUNDED, GREEDY, greedyAt, MEASURED } from './state.ts';

  let {
    box,
    frame,
    slots,
    onpress,
  }: { box: Box; frame: MikiFrame; slots: Slot[]; onpress?: (items: Itemset) => void } = $props();

  const [VALUES, FOOT] = [58, 18];

  const { baskets, k } = $derived(frame.input);
  const labels = $derived(slots.map(({ items }) => itemNames(baskets).label(items)));
  const margin = $derived(Math.min(box.width * 0.46, max(labels, (label) => textWidth(label, 13, true))! + 10));
  const xOf = (bits: number) => short(margin + (bits / k) * (box.width - margin - VALUES));
  const pitch = $derived(Math.min(36, (box.height - FOOT) / slots.length));
  const bar = $derived({ x: short(margin), y: short(-pitch * 0.32), height: short(pitch * 0.64), rx: 3 });
  const stairs = $derived(
    slots.flatMap(({ fate, record }, slot) =>
      fate ? `${slot ? `H${xOf(record)}` : `M${xOf(record)} 0`}V${short((slot + 1) * pitch)}` : [],
    ),
  );
  const greedy = $derived(xOf(greedyAt(frame)!.bits));
</script>

<g transform={translate(box.x, box.y)}>
  {#each slots as { items, fate, bits, now }, slot (slot)}
    {const isOut = $derived(fate === 'discarded')}
    {const fill = $derived(now ? INK : fate === 'measured' ? colour(MEASURED) : MUTED)}
    <Pressable
      name="Show candidate {labels[slot]}"
      link={itemsetLink(items)}
      onpress={onpress && (() => onpress(items))}
    >
      <g transform={translate(0, (slot + 0.5) * pitch)}>
        <rect
          x="-4"
          y={short(-pitch / 2)}
          width={box.width + 8}
          height={short(pitch)}
          rx="4"
          fill={now ? NOW : 'transparent'}
        />
        <Label text={labels[slot]} {fill} maxWidth={margin - 6} bold={now || fate === 'measured'} />
        <rect {...bar} width={short(xOf(k) - margin)} fill={WASH} />
        {#if fate}
          <rect
            {...bar}
            width={short(Math.max(0, xOf(bits) - margin))}
            fill={isOut ? tint(BOUNDED) : colour(MEASURED)}
            stroke={isOut ? colour(BOUNDED) : undefined}
          />
          <Label x={box.width} text="{isOut ? '≤ ' : ''}{bits.toFixed(3)}" anchor="end" {fill} bold={!isOut} />
        {/if}
      </g>
    </Pressable>
  {/each}
  <path
    d="M{greedy} 0V{short(slots.length * pitch + 2)}"
    stroke={colour(GREEDY)}
    stroke-width="1.5"
    stroke-dasharray="3 4"
  />
  <Label x={greedy} y={slots.length * pitch + 11} text="greedy" anchor="middle" fill={colour(GREEDY)} bold />
  {#if stairs.length > 0}<path d={stairs.join('')} fill="none" stroke={INK} stroke-width="2" />{/if}
</g>
