<!-- @component The training rows of each class as a stack, with room marked out for those that are to come. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { COMMON, RARE } from '#lib/algorithms/preparation/rebalance.ts';
  import { across, inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import type { ResamplingFrame } from './model.ts';

  let { frame, box, size }: { frame: ResamplingFrame; box: Box; size: number } = $props();

  /** Past this many, a mark stands for several rows. */
  const MAX_MARKS = 240;

  const { method, classes } = $derived(frame.input);
  const { common, rare, count } = $derived(frame.latest('plan')!);
  const changed = glide(() => frame.step.changed);
  const isUnder = $derived(method === 'under');
  const rowsPerMark = $derived(Math.ceil(Math.max(common, rare) / MAX_MARKS));
  const marksFor = (rows: number) => Math.ceil(rows / rowsPerMark);
  const stacks = $derived(across(inset(box, 0, 0, size + 8), ['rest', 'rest'], size - 4));
  const columns = $derived.by(() => {
    const { width, height } = stacks[0];
    return range(3, 100).find((abreast) => (Math.ceil(marksFor(common) / abreast) * width) / abreast <= height)!;
  });
  const pitch = $derived(stacks[0].width / columns);

  function marks(label: number, from: number, to: number, scale: number): string {
    const { x, y, height } = stacks[label];
    const mark = (seat: number) =>
      shapePath(
        label,
        pitch * scale,
        x + ((seat % columns) + 0.5) * pitch,
        y + height - (Math.floor(seat / columns) + 0.5) * pitch,
      );
    return range(marksFor(from), marksFor(to)).map(mark).join('');
  }

  const moved = $derived(Math.round(changed.current));
  const [kept, added] = $derived(isUnder ? [common - moved, 0] : [common, moved]);
  const totals = $derived(isUnder ? [common - frame.step.changed, rare] : [common, rare + frame.step.changed]);
</script>

<path
  d={isUnder ? marks(COMMON, kept, common, 0.38) : marks(RARE, rare + added, rare + count, 0.38)}
  fill={FAINT}
  opacity="0.3"
/>
<path d={marks(COMMON, 0, kept, 0.38)} fill={colour(COMMON)} />
<path d={marks(RARE, rare, rare + added, 0.38)} fill={colour(RARE)} opacity="0.5" />
<path d={marks(RARE, 0, rare, 0.4)} fill={colour(RARE)} />
{#each stacks as { x, y, width, height }, label (label)}
  <Label
    x={x + width / 2}
    y={y + height + size}
    text={firstFitting([`${totals[label]} ${classes[label]}`, String(totals[label])], width, size, true)}
    {size}
    anchor="middle"
    fill={colour(label)}
    bold
    link="class:{label}"
  />
{/each}
