<!-- @component The tab of a panel, with its number. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, LINE, MUTED, NOW, SURFACE } from '#lib/marks/palette.ts';
  import { textWidth } from '#lib/marks/text.ts';

  interface Props {
    box: Box;
    title: string;
    value: string;
    open: boolean;
    now: boolean;
    narrow: boolean;
  }

  let { box, title, value, open, now, narrow }: Props = $props();

  const size = $derived(narrow ? 12 : 15);
  const width = $derived(textWidth(value, size, true));
  const middle = $derived(box.y + box.height / 2);
  const [x, y] = $derived(narrow ? [box.x + 7, middle + 8] : [box.x + box.width - width - 12, middle]);
</script>

<rect {...box} rx="8" fill={SURFACE} stroke={open ? INK : LINE} stroke-width={open ? 1.8 : 1} />
<Label
  x={narrow ? x : box.x + 11}
  y={narrow ? middle - 9 : middle}
  text={title}
  size={narrow ? 12 : 14}
  fill={open ? INK : MUTED}
/>
{#if now}
  <rect x={short(x - 3)} y={y - size * 0.7} width={short(width + 6)} height={size * 1.4} rx="4" fill={NOW} />
{/if}
<Label {x} {y} text={value} {size} fill={open || now ? INK : MUTED} bold />
