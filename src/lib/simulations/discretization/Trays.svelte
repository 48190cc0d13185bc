<!-- @component The rows in order, with their values beneath until the name of a bin replaces them. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Edge } from '#lib/algorithms/discretization/line.ts';
  import { binLabel } from '#lib/algorithms/statistics/bins.ts';
  import { updateRow } from '#lib/data/edit.ts';
  import { cellAt, rowName, targetOf } from '#lib/data/table.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, SURFACE } from '#lib/marks/palette.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Tokens from '#lib/marks/Tokens.svelte';
  import type { PlacedToken } from '#lib/marks/Tokens.svelte';
  import Travel from '#lib/marks/Travel.svelte';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { DiscretizationModel } from './model.ts';
  import { MAX_TOKENS, mixAlong, stacksOf } from './queue.ts';
  import type { Queue } from './queue.ts';
  import { edgeFormat, intervalsOf } from './state.ts';

  type Props = Omit<ViewProps<DiscretizationModel>, 'canvas'> & {
    queue: Queue;
    cuts: readonly Edge[];
    values: string[] | undefined;
    size: number;
  };
  let { frame, change, queue, cuts, values, size }: Props = $props();

  const input = $derived(frame.input);
  const { table, line, classes } = $derived(input);
  const { box, pitch, trays } = $derived(queue);
  const shelf = $derived(inset(box, 2, 0, 24));
  const textY = $derived(box.y + box.height - 13);

  const tokens = $derived.by(() => {
    const placed: PlacedToken[] = [];
    const radius = Math.min(16, pitch * 0.39);
    line.sorted.forEach((row, place) => {
      const y = shelf.y + shelf.height / 2;
      placed[row] = { x: queue.seatAt(place), y, radius, index: classes.codes[row], link: `row:${row}` };
    });
    return placed;
  });
  const mix = $derived(mixAlong(line, classes.codes, classes.levels.length));

  const isReplaced = $derived(frame.reached('kept'));
  const names = $derived.by(() => {
    const fits = (text: string, bin: number) => textWidth(text, size) < trays[bin].width - 2;
    const intervals = intervalsOf(input, cuts);
    const wordings = isReplaced
      ? [(bin: number) => binLabel(intervals, bin, edgeFormat(input)), (bin: number) => `bin ${bin + 1}`]
      : [(bin: number) => counted(trays[bin].end - trays[bin].start, table.noun)];
    const roomy = range(trays.length).filter((bin) => trays[bin].width > 44);
    const word = wordings.find((wording) => roomy.every((bin) => fits(wording(bin), bin))) ?? wordings.at(-1)!;
    return roomy.filter((bin) => fits(word(bin), bin)).map((bin) => ({ bin, text: word(bin) }));
  });

  function reclass(row: number) {
    const target = targetOf(table)!;
    const donor = classes.codes.indexOf((classes.codes[row] + 1) % classes.levels.length);
    if (donor >= 0) change!({ data: updateRow(table, row, { [target.name]: cellAt(target, donor) }) });
  }
</script>

{#if table.rowCount <= MAX_TOKENS}
  <Tokens {tokens} onpress={change && reclass} nameOf={(row) => `Change the class of ${rowName(table, row)}`} />
{:else}
  {#each stacksOf(mix, shelf) as d, label (label)}<path {d} fill={colour(label)} />{/each}
  <path
    d={cuts.map(({ position }) => `M${short(queue.gapAt(position))} ${short(shelf.y)}v${shelf.height}`).join('')}
    stroke={SURFACE}
    stroke-width={short(Math.min(6, 40 / cuts.length))}
  />
{/if}
{#if values && !isReplaced}
  {#each values as text, place (place)}
    <Travel x={queue.seatAt(place)} y={textY}><Label {text} {size} anchor="middle" fill={MUTED} /></Travel>
  {/each}
{:else}
  {#each names as { bin, text } (bin)}
    <Label x={trays[bin].left + trays[bin].width / 2} y={textY} {text} {size} anchor="middle" />
  {/each}
{/if}
