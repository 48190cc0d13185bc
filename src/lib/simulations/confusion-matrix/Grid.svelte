<!-- @component The cells with their counts. A measure fills the cells above its line, and outlines those below it. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { MEASURES } from '#lib/algorithms/learners/confusion.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, SURFACE, tint, WASH } from '#lib/marks/palette.ts';
  import { picturesOf } from '#lib/marks/pictures.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { OUTCOME_NAMES } from './explain.ts';
  import { hasPictures, measureAt } from './layout.ts';
  import type { Cell, Matrix } from './layout.ts';
  import type { ConfusionFrame } from './model.ts';
  import Pair from './Pair.svelte';

  let { frame, matrix, narrow, left }: { frame: ConfusionFrame; matrix: Matrix; narrow: boolean; left: number } =
    $props();

  const GLOSSES = { tp: 'a hit', fn: 'a miss', fp: 'a false alarm', tn: 'rightly ignored' };

  const { step, input } = $derived(frame);
  const { classes, transposed } = $derived(input);
  const { box, order, columns, lines, cells, most } = $derived(matrix);
  const size = $derived(narrow ? 12 : 14);
  const [sideTitle, topTitle] = $derived(transposed ? ['predicted', 'actual'] : ['actual', 'predicted']);
  const { width, height } = $derived(cells[0].box);
  const hasText = $derived(height >= size + 1);
  const countsFit = $derived(hasText && textWidth(formatResult(most), size, true) <= width);
  /** Columns too narrow for their names take the shapes of the rows. */
  const isKeyed = $derived(width < 45 && classes.some((name) => textWidth(name, size, true) > width - 2));
  const roomy = $derived(hasPictures(matrix));
  const large = $derived(narrow ? 14 : classes.length > 2 ? 17 : 22);
  const spelt = $derived(
    classes.length === 2 &&
      textWidth('false negatives', size) + textWidth(formatResult(most), large, true) + size * 1.7 < width,
  );
  const complete = $derived(frame.reached('tn'));

  function lookOf({ outcome, actual, predicted }: Cell) {
    const measure = measureAt(frame);
    if (!measure) return { filled: 'outcome' in step && step.outcome === outcome, outlined: false };
    const { above, below } = MEASURES[measure];
    return { filled: above(outcome, actual === predicted) > 0, outlined: below(outcome, actual === predicted) > 0 };
  }
  const totalOf = (side: 'actual' | 'predicted', label: number) =>
    formatResult(sum(cells, (cell) => (cell[side] === label ? cell.cases.length : 0)));
</script>

{#if narrow}
  <Label x={left} y={box.y - 10} text={transposed ? 'actual →' : 'called →'} {size} fill={MUTED} />
{:else}
  <Label x={box.x + box.width / 2} y={box.y - 34} text={topTitle} anchor="middle" {size} fill={MUTED} />
  <Label x={box.x - 10} y={box.y - 14} text={sideTitle} anchor="end" {size} fill={MUTED} />
{/if}
{#each order as label, place (label)}
  {const [x, y] = $derived([columns[place].x + width / 2, lines[place].y + height / 2])}
  {const text = $derived(classes[label])}
  {const fill = $derived(colour(label))}
  {const across = $derived(totalOf(transposed ? 'actual' : 'predicted', label))}
  {const top = $derived(box.y - (narrow ? 10 : 14))}
  {#if isKeyed}
    <path d={shapePath(label, 4, x, top) + shapePath(label, 4, box.x - 8, y)} {fill} />
  {:else}
    <Label {x} y={top} {text} anchor="middle" {size} {fill} bold maxWidth={width - 2} />
  {/if}
  {#if hasText || place % 2 === 0}
    {const end = $derived(box.x - (isKeyed ? 16 : 10))}
    <Label x={end} {y} {text} anchor="end" {size} {fill} bold maxWidth={end - left} />
  {/if}
  {#if complete && countsFit}
    {const along = $derived(totalOf(transposed ? 'predicted' : 'actual', label))}
    <Label x={box.x + box.width + 7} {y} text={firstFitting([along], narrow ? 27 : 48, size)} {size} fill={MUTED} />
    <Label
      {x}
      y={box.y + box.height + size}
      text={firstFitting([across], width, size)}
      anchor="middle"
      {size}
      fill={MUTED}
    />
  {/if}
{/each}

{#each cells as cell, place (place)}
  {const { x, y } = $derived(cell.box)}
  {const { filled, outlined } = $derived(lookOf(cell))}
  {const begun = $derived(cell.arrived > 0 || frame.reached(cell.outcome))}
  {const count = $derived(begun ? formatResult(cell.arrived) : '?')}
  <g data-link={cell.outcome}>
    <rect
      {...cell.box}
      rx={roomy ? 8 : 2}
      fill={filled ? NOW : roomy ? tint(cell.predicted) : WASH}
      stroke={outlined ? INK : undefined}
      stroke-width={roomy ? 2 : 0.7}
    />
    {#if roomy}
      <Label
        x={x + size * 0.7}
        y={y + large * 0.85}
        text={spelt ? `${OUTCOME_NAMES[cell.outcome]}s` : cell.outcome.toUpperCase()}
        {size}
      />
      {#if !begun && classes.length === 2}
        {const tall = $derived(Math.min(height * 0.56, 84))}
        {const gloss = $derived(narrow ? '' : GLOSSES[cell.outcome])}
        {const tile = $derived({
          x: x + width / 2 - tall * (gloss ? 1 : 0.28),
          y: y + height * 0.6 - tall / 2,
          width: tall * 0.56,
          height: tall,
        })}
        <Pair
          box={tile}
          actual={cell.actual}
          predicted={cell.predicted}
          radius={tall * 0.16}
          fill={SURFACE}
          pictures={picturesOf(input.table)}
        />
        {#if gloss}<Label x={tile.x + tile.width + 12} y={y + height * 0.6} text={gloss} size={17} fill={MUTED} />{/if}
      {/if}
      <Label
        x={x + width - size * 0.7}
        y={y + large * 0.85}
        text={count}
        anchor="end"
        size={large}
        bold={begun}
        fill={begun ? INK : MUTED}
      />
    {:else}
      <rect {...cell.box} rx="2" fill={colour(cell.actual)} opacity={0.45 * Math.sqrt(cell.arrived / most)} />
      {#if countsFit && begun}
        <Label
          x={x + width / 2}
          y={y + height / 2}
          text={count}
          anchor="middle"
          {size}
          bold={cell.arrived > 0}
          fill={cell.arrived ? INK : MUTED}
        />
      {/if}
    {/if}
  </g>
{/each}
