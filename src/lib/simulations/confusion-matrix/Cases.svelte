<!-- @component Each case's true class over its prediction. The cases leave this queue for their cells. -->
<script lang="ts">
  import { cumsum, greatest, range } from 'd3-array';
  import { MEASURES } from '#lib/algorithms/learners/confusion.ts';
  import { updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { picturesOf } from '#lib/marks/pictures.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import Tokens from '#lib/marks/Tokens.svelte';
  import type { PlacedToken } from '#lib/marks/Tokens.svelte';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { hasPictures, levelsIn, measureAt } from './layout.ts';
  import type { Cell, Matrix } from './layout.ts';
  import { MAX_TOKENS } from './model.ts';
  import type { ConfusionModel } from './model.ts';
  import Pair from './Pair.svelte';

  type Props = Pick<ViewProps<ConfusionModel>, 'frame' | 'change'> & { matrix: Matrix; box: Box; narrow: boolean };
  let { frame, change, matrix, box, narrow }: Props = $props();

  const { step, input } = $derived(frame);
  const { table, rows, actual, predicted, classes, column, threshold } = $derived(input);
  const { cells, most } = $derived(matrix);
  const pictures = $derived(picturesOf(table));
  const size = $derived(narrow ? 12 : 14);
  const strip = $derived(inset(box, 0, 0, 0, narrow ? 62 : 88));
  const [upper, lower] = $derived(levelsIn(strip));
  const pitch = $derived(strip.width / rows.length);
  const radius = $derived(Math.min(pitch * 0.32, strip.height * 0.16));
  /** Too many to tell apart are sorted by cell, and drawn as two bands. */
  const banded = $derived(pitch < 12);
  const ends = $derived(cumsum(cells, ({ cases }) => cases.length));
  const queueX = (at: number) => strip.x + (at + 0.5) * pitch;

  const roomIn = ({ box }: Cell) =>
    inset(box, narrow ? 21 : classes.length > 2 ? 28 : 36, narrow ? 5 : 9, narrow ? 3 : 8);
  const packing = $derived.by(() => {
    const { width, height } = roomIn(cells[0]);
    const spacingWith = (lines: number) => Math.min(narrow ? 28 : 44, height / lines, width / Math.ceil(most / lines));
    const lines = greatest(range(1, 12), spacingWith)!;
    return { spacing: spacingWith(lines), across: Math.ceil(most / lines) };
  });
  const hasTokens = $derived(hasPictures(matrix) && rows.length <= MAX_TOKENS && packing.spacing >= 6);

  function opacityOf({ outcome, actual, predicted }: Cell) {
    const measure = measureAt(frame);
    return measure && MEASURES[measure].below(outcome, actual === predicted) === 0 ? 0.3 : 1;
  }

  const tokens = $derived.by(() => {
    const placed = new Array<PlacedToken>(hasTokens ? rows.length : 0);
    const { spacing, across } = packing;
    for (const [index, cell] of hasTokens ? cells.entries() : []) {
      const { x, y, width, height } = roomIn(cell);
      const { length } = cell.cases;
      for (const [place, at] of cell.cases.entries()) {
        const inCell = {
          x: x + width / 2 + ((place % across) - (Math.min(across, length) - 1) / 2) * spacing,
          y: y + height / 2 + (Math.floor(place / across) - (Math.ceil(length / across) - 1) / 2) * spacing,
          radius: spacing * (pictures ? 0.3 : 0.34),
          opacity: opacityOf(cell),
        };
        const waiting = {
          x: queueX(banded ? ends[index] - length + place : at),
          y: upper,
          radius: banded ? 0 : radius,
        };
        placed[at] = { ...(place < cell.arrived ? inCell : waiting), index: actual[at], link: `row:${rows[at]}` };
      }
    }
    return placed;
  });
  /** Without tokens, a cell's count is an area. */
  const scales = glide(() => cells.map(({ arrived }) => Math.sqrt(arrived / most)));

  const isEditable = $derived(column !== undefined && threshold === undefined && rows.length <= 40);
  const repredict = (at: number) =>
    change?.({
      learner: 'table',
      data: updateRow(table, rows[at], { [column!]: classes[(predicted[at] + 1) % classes.length] }),
    });
</script>

<Label x={strip.x - (narrow ? 4 : 10)} y={upper} text="actual" anchor="end" {size} fill={MUTED} />
<Label x={strip.x - (narrow ? 4 : 10)} y={lower} text="predicted" anchor="end" {size} fill={MUTED} />
{#each cells as cell, index (index)}
  {const isNow = $derived(step.kind === 'count' && step.outcome === cell.outcome)}
  {const { length } = $derived(cell.cases)}
  {#if !banded}
    {#each cell.cases as at, place (at)}
      {const x = $derived(queueX(at))}
      {const width = $derived(Math.min(pitch * 0.88, strip.height * 0.6))}
      {const lit = $derived(isNow || (step.kind === 'place' && step.at === at))}
      <g data-link="row:{rows[at]}" opacity={place < cell.arrived && !lit ? 0.5 : undefined}>
        <Pair
          box={{ ...strip, x: x - width / 2, width }}
          actual={actual[at]}
          predicted={predicted[at]}
          {radius}
          {pictures}
          fill={lit ? NOW : WASH}
        />
      </g>
    {/each}
  {:else if length > 0}
    {const x = $derived(short(strip.x + (ends[index] - length) * pitch))}
    {const width = $derived(short(Math.max(0.5, length * pitch - 1.5)))}
    <g data-link={cell.outcome}>
      {#if isNow}<rect {x} y={strip.y} {width} height={strip.height} fill={NOW} />{/if}
      {#each [cell.actual, cell.predicted] as label, side (side)}
        <rect
          {x}
          y={short((side ? lower : upper) - strip.height * 0.17)}
          {width}
          height={short(strip.height * 0.34)}
          rx="2"
          fill={colour(label)}
          opacity={cell.arrived === length && !isNow ? 0.4 : 1}
        />
      {/each}
    </g>
  {/if}
  {#if !hasTokens && hasPictures(matrix) && cell.arrived > 0}
    {const room = $derived(roomIn(cell))}
    {const [width, height] = $derived([room.width, room.height].map((side) => side * scales.current[index]))}
    <rect
      x={short(room.x + (room.width - width) / 2)}
      y={short(room.y + (room.height - height) / 2)}
      width={short(width)}
      height={short(height)}
      rx="2"
      fill={colour(cell.actual)}
      opacity={opacityOf(cell)}
    />
  {/if}
{/each}
<Tokens
  {tokens}
  {pictures}
  onpress={change && isEditable ? repredict : undefined}
  nameOf={(at) => `Change the prediction for ${table.noun[0]} ${rowName(table, rows[at])}`}
/>
