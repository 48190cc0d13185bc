<!-- @component What the hollow and ringed marks mean, after as many classes as fit. -->
<script lang="ts">
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { fitText, textWidth } from '#lib/marks/text.ts';
  import type { ChoosingKFrame } from './model.ts';

  let { frame, box, size }: { frame: ChoosingKFrame; box: Box; size: number } = $props();

  const widthOf = (text: string) => textWidth(text, size) + 26;
  const y = $derived(box.y + box.height / 2 - 2);
  const missedAt = $derived(box.x + box.width - widthOf('missed') + 10);
  const heldAt = $derived(missedAt - widthOf('held back'));

  const classes = $derived.by(() => {
    const all = frame.input.examples.classes;
    const room = (heldAt - box.x) / all.length - 26;
    let next = box.x;
    // A key to only some of the classes would mislead.
    return (room < 28 ? [] : all).map((name) => {
      const entry = { text: fitText(name, room, size), x: next };
      next += widthOf(entry.text);
      return entry;
    });
  });
</script>

{#each classes as { text, x }, label (label)}
  <path d={shapePath(label, 4.2, x + 6, y)} fill={colour(label)} />
  <Label x={x + 16} {y} {text} {size} fill={colour(label)} />
{/each}
<path d={shapePath(0, 3.8, heldAt + 6, y)} fill={SURFACE} stroke={INK} stroke-width="1.6" />
<Label x={heldAt + 16} {y} text="held back" {size} link="validation" />
<path d={shapePath(0, 5.8, missedAt + 5, y)} fill={SURFACE} stroke={NOW_STRONG} stroke-width="3" />
<Label x={missedAt + 16} {y} text="missed" {size} />
