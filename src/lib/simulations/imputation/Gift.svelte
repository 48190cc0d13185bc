<!-- @component Among columns, the step's value in large, and the arrow that brings it from its donor. -->
<script lang="ts">
  import { short } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, NOW, NOW_STRONG } from '#lib/marks/palette.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { Layout } from './layout.ts';

  interface Props {
    layout: Layout;
    text: string;
    from?: Position;
    to: Position;
  }

  let { layout, text, from, to }: Props = $props();

  const { whole, thickness } = $derived(layout);
  const isLarge = $derived(whole.width > 400);
  const size = $derived(isLarge ? 17 : 13);
  /** It clears the picture on top of a column. */
  const foot = $derived(to[1] - (thickness > 20 ? 22 : 9));
  const rise = $derived(from ? (isLarge ? 30 : 22) : 0);
  const width = $derived(Math.min(whole.width, textWidth(text, size, true) + 22));
  const above = $derived(foot - rise - size - 2);
  /** Over a tall column there is no room, so it stands beside the arrow. */
  const x = $derived.by(() => {
    const middle = ((from ?? to)[0] + to[0]) / 2;
    const aside = (middle < whole.x + whole.width / 2 ? 1 : -1) * (Math.abs(to[0] - middle) + 14 + width / 2);
    return clamp(middle + (above < whole.y ? aside : 0), whole.x + width / 2, whole.x + whole.width - width / 2);
  });
  const y = $derived(above < whole.y ? Math.max(whole.y + size, foot - 8) : above);
</script>

{#if from}
  <path
    d="M{short(from[0])} {short(foot)}c0 {-rise * 1.2} {short(to[0] - from[0])} {-rise * 1.2} {short(
      to[0] - from[0],
    )} -7"
    fill="none"
    stroke={INK}
    stroke-width="2.5"
  />
  <path d="M{short(to[0])} {short(foot + 1)}l-6 -10h12z" fill={INK} />
{/if}
<rect
  x={short(x - width / 2)}
  y={short(y - size + 1)}
  width={short(width)}
  height={2 * size - 2}
  rx={size - 1}
  fill={NOW}
  stroke={NOW_STRONG}
  stroke-width="2"
/>
<Label {x} {y} {text} {size} anchor="middle" maxWidth={whole.width - 16} bold />
