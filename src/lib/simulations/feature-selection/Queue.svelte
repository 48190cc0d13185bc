<!-- @component A few rows in order of one feature, evenly spaced: the gain of a cut depends on that order alone. -->
<script lang="ts">
  import { range, sort } from 'd3-array';
  import type { Split } from '#lib/algorithms/selection/filters.ts';
  import type { NominalColumn } from '#lib/data/table.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import Cuts from './Cuts.svelte';

  interface Props {
    values: Float64Array;
    classes: NominalColumn;
    box: Box;
    splits: readonly Split[];
    /** The rows that count at this step, if not all of them. */
    rows?: Int32Array;
  }

  let { values, classes, box, splits, rows }: Props = $props();

  const MARGIN = 3;

  const sorted = $derived(sort(range(values.length), (row) => values[row]));
  const pitch = $derived((box.width - 2 * MARGIN) / values.length);
  const xAt = (place: number) => box.x + MARGIN + place * pitch;
  const cutAt = (threshold: number) => xAt(values.filter((value) => value <= threshold).length);
  const tags = $derived.by(() => {
    const texts = sorted.map((row) => formatValue(values[row]));
    return box.height >= 48 && texts.every((text) => textWidth(text) < pitch - 5) ? texts : [];
  });
  const height = $derived(box.height - (tags.length > 0 ? 16 : 0));

  const shapes = (label: number, counts: (row: number) => boolean) =>
    sorted
      .map((row, place) =>
        classes.codes[row] === label && counts(row)
          ? shapePath(label, Math.min(pitch * 0.38, height * 0.36), xAt(place + 0.5), box.y + height / 2 + 1)
          : '',
      )
      .join('');
</script>

<Cuts {splits} {box} x={cutAt} />
{#each classes.levels.keys() as label (label)}
  <path d={shapes(label, () => true)} fill={colour(label)} opacity={rows ? 0.18 : undefined} />
  {#if rows}<path d={shapes(label, (row) => rows.includes(row))} fill={colour(label)} />{/if}
{/each}
{#each tags as text, place (place)}
  <Label x={xAt(place + 0.5)} y={box.y + box.height - 12} {text} anchor="middle" fill={MUTED} />
{/each}
