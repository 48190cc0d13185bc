<!-- @component The latest sample: each row with its copies piled on it or, for many rows, the shares by count. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import Bar from '#lib/marks/Bar.svelte';
  import type { Box } from '#lib/marks/canvas.ts';
  import { short } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import Tokens from '#lib/marks/Tokens.svelte';
  import { formatPercent } from '#lib/narration/numbers.ts';
  import { MAX_TOKENS } from './model.ts';
  import type { BaggingFrame } from './model.ts';
  import { classOf, drawsAt } from './state.ts';

  let { frame, box, narrow }: { frame: BaggingFrame; box: Box; narrow: boolean } = $props();

  const TIMES = ['left out', 'once', 'twice', 'more often'];

  const { step, input, run } = $derived(frame);
  const { table } = $derived(input);
  const { member } = $derived(frame.latest('draw', 'sample')!);
  const { draws, copies, leftOut } = $derived(run.result[member].sample);
  const drawn = $derived(drawsAt(frame).length);
  const isFull = $derived(step.kind !== 'draw');
  const rows = $derived(range(table.rowCount));

  const pitch = $derived(Math.min(44, (box.width - 8) / rows.length));
  const radius = $derived(Math.min(12, pitch * 0.43));
  const floor = $derived(box.y + box.height - 24);
  const rise = $derived(Math.min(2 * radius + 2, (floor - box.y - 30 - 2 * radius) / Math.max(1, max(copies)! - 1)));
  const xOf = (row: number) => box.x + box.width / 2 + (row + 0.5 - rows.length / 2) * pitch;
  const tokens = $derived(
    Array.from(rows.length <= MAX_TOKENS ? draws : [], (row, draw) => {
      const level = draws.subarray(0, draw).filter((other) => other === row).length;
      const place = draw < drawn ? { y: floor - radius - 4 - level * rise, opacity: 1 } : { y: floor + 12, opacity: 0 };
      return { x: xOf(row), radius, index: classOf(frame, row), link: `row:${row}`, ...place };
    }),
  );
  const shares = $derived(
    TIMES.map((_, times) => copies.filter((count) => Math.min(count, TIMES.length - 1) === times).length / rows.length),
  );
</script>

<Label x={box.x} y={box.y + 9} text="Sample {member + 1}" bold />
<Label
  x={box.x + box.width}
  y={box.y + 9}
  text={isFull ? `${drawn} draws, ${leftOut} left out` : `draw ${drawn} of ${rows.length}`}
  anchor="end"
  fill={MUTED}
/>
{#if rows.length <= MAX_TOKENS}
  <rect x={box.x} y={box.y + 22} width={box.width} height={floor - box.y - 22} rx="8" fill={WASH} />
  {#each rows as row (row)}
    {const isOut = $derived(isFull && copies[row] === 0)}
    {#if step.kind === 'draw' ? step.row === row : step.kind === 'sample' && isOut}
      <rect
        x={short(xOf(row) - pitch / 2 + 0.5)}
        y={box.y + 22}
        width={short(pitch - 1)}
        height={box.height - 23}
        rx="6"
        fill={NOW}
      />
    {/if}
    {#if isOut}
      <path
        d={shapePath(classOf(frame, row), radius - 1, xOf(row), floor - radius - 4)}
        fill="none"
        stroke={classOf(frame, row) < 0 ? MUTED : colour(classOf(frame, row))}
        stroke-dasharray="3 3"
        data-link="row:{row} left-out"
      />
    {/if}
    {#if pitch >= 18.5 || row % 2 === 0}
      <Label
        x={xOf(row)}
        y={floor + 12}
        text={String(row + 1)}
        size={narrow ? 12 : 13}
        anchor="middle"
        fill={isOut ? MUTED : INK}
        link="row:{row}"
      />
    {/if}
  {/each}
  <Tokens {tokens} />
{:else}
  {#each TIMES as text, times (times)}
    {const y = $derived(box.y + 22 + ((box.height - 22) * (times + 0.5)) / TIMES.length)}
    <g data-link={times === 0 ? 'left-out' : undefined}>
      <Label x={box.x} {y} {text} bold={times === 0} />
      <Bar
        x={box.x + 80}
        {y}
        width={box.width - 132}
        height={box.height / 8}
        share={shares[times] / Math.max(0.5, ...shares)}
        fill={times > 0 ? FAINT : step.kind === 'sample' ? NOW_STRONG : MUTED}
      />
      <Label x={box.x + box.width} {y} text={formatPercent(shares[times])} anchor="end" bold={times === 0} />
    </g>
  {/each}
{/if}
