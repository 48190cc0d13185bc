<!-- @component The same queue as each method cuts it, with the class information that its bins keep. -->
<script lang="ts">
  import Bar from '#lib/marks/Bar.svelte';
  import { across, down, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { METHODS } from './model.ts';
  import type { DiscretizationModel } from './model.ts';
  import { MAX_TOKENS, mixAlong, queueOf, stacksOf } from './queue.ts';

  type Props = ViewProps<DiscretizationModel> & { box: Box; size: number };
  let { frame, canvas, change, box, size }: Props = $props();

  const stage = getStage();
  const { line, classes, table } = $derived(frame.input);
  const { methods } = $derived(frame.latest('compare')!);
  const whole = $derived(frame.latest('kept')!.score.parent.impurity);
  const lines = $derived(down(inset(box, 18, 0, 0), ['rest', 'rest', 'rest', 'rest']));
  const mix = $derived(mixAlong(line, classes.codes, classes.levels.length));

  /** On a phone, the queue goes under the words. */
  function partsOf(room: Box): Box[] {
    if (!canvas.narrow) return across(inset(room, 3, 0), [170, 'rest', 170], 16);
    const [words, queue] = down(room, ['rest', 14]);
    const [name, gauge] = across(words, ['rest', 140]);
    return [name, queue, gauge];
  }
</script>

<Label x={box.x} y={box.y + 9} text="All four methods" {size} bold />
<Label
  x={box.x + box.width}
  y={box.y + 9}
  text="bits kept, of {stage.format(whole)}"
  {size}
  anchor="end"
  fill={MUTED}
/>
{#each methods as { method, cuts, kept }, index (method)}
  {const isOwn = $derived(method === frame.input.method)}
  {const [name, strip, gauge] = $derived(partsOf(lines[index]))}
  {const queue = $derived(queueOf(strip, table.rowCount, cuts))}
  {const y = $derived(name.y + name.height / 2)}
  {const blades = $derived(
    cuts.map(({ position }) => `M${short(queue.gapAt(position))} ${short(strip.y)}v${short(strip.height)}`).join(''),
  )}
  <Pressable name={METHODS[method]} onpress={change && (isOwn ? undefined : () => change({ method }, 'compare'))}>
    <rect {...lines[index]} fill="transparent" />
    <Label x={name.x} {y} text="{METHODS[method]}, {counted(cuts.length + 1, ['bin', 'bins'])}" {size} bold={isOwn} />
    {#each stacksOf(mix, inset(strip, 2, 0)) as stack, label (label)}
      {const radius = $derived(Math.min(queue.pitch * 0.34, strip.height * 0.36))}
      {const shapeAt = (row: number, place: number) =>
        classes.codes[row] === label ? shapePath(label, radius, queue.seatAt(place), strip.y + strip.height / 2) : ''}
      <path d={table.rowCount > MAX_TOKENS ? stack : Array.from(line.sorted, shapeAt).join('')} fill={colour(label)} />
    {/each}
    {#if table.rowCount > MAX_TOKENS && cuts.length < 20}<path d={blades} stroke={SURFACE} stroke-width="6" />{/if}
    <path d={blades} stroke={INK} stroke-width={short(Math.min(2, 30 / cuts.length))} />
    <Bar
      x={gauge.x}
      {y}
      width={gauge.width - 48}
      height={size - 2}
      share={whole && kept / whole}
      fill={isOwn ? NOW_STRONG : FAINT}
    />
    <Label x={gauge.x + gauge.width} {y} text={stage.format(kept)} {size} anchor="end" bold={isOwn} />
  </Pressable>
{/each}
