<!-- @component A key to the classes with their counts, on one line that ends at `right`. -->
<script lang="ts">
  import { cumsum, sum } from 'd3-array';
  import { classKey, countBefore } from '#lib/narration/impurity.ts';

  import Label from './Label.svelte';
  import { colour, MUTED } from './palette.ts';
  import { shapePath } from './shapes.ts';
  import { fitText, textWidth } from './text.ts';

  interface Props {
    right: number;
    y: number;
    maxWidth: number;
    /** Left out while there is nothing to count. */
    counts: readonly number[] | undefined;
    levels: readonly string[];
    size?: number;
  }

  let { right, y, maxWidth, counts, levels, size = 13 }: Props = $props();

  const SHAPE_ROOM = 26;
  const LEAST_ROOM = 90;
  const REST_ROOM = 34;

  const fits = (texts: readonly string[]) => sum(texts, (text) => textWidth(text, size, true) + SHAPE_ROOM) <= maxWidth;

  // When room is short the counts go first, then the ends of the names, then the last classes.
  const texts = $derived.by(() => {
    const counted = counts && levels.map((level, index) => countBefore(counts[index], level) + level);
    const whole = [counted ?? levels, levels].find(fits);
    if (whole) return whole;
    const room = levels.length * LEAST_ROOM * 0.7 > maxWidth ? maxWidth - REST_ROOM : maxWidth;
    const shown = room < maxWidth ? levels.slice(0, Math.min(levels.length - 1, room / LEAST_ROOM)) : levels;
    return shown.map((level) => fitText(level, room / shown.length - SHAPE_ROOM, size, true));
  });
  const rest = $derived(texts.length < levels.length ? `+${levels.length - texts.length}` : '');
  const ends = $derived(cumsum(texts, (text) => textWidth(text, size, true) + SHAPE_ROOM));
  const left = $derived(right - (rest ? REST_ROOM : 0) - (ends.at(-1) ?? 0));
</script>

{#each texts as text, index (index)}
  {const x = $derived(left + (ends[index - 1] ?? 0) + SHAPE_ROOM)}
  <g data-link={classKey(index)}>
    <path d={shapePath(index, 5, x - 10, y)} fill={colour(index)} />
    <Label {x} {y} {text} {size} fill={colour(index)} bold />
  </g>
{/each}
{#if rest}<Label x={right} {y} text={rest} {size} anchor="end" fill={MUTED} />{/if}
