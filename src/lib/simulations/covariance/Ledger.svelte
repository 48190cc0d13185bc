<!-- @component The rectangles' areas as bars either side of zero: one for each row, or for each corner if rows are many. -->
<script lang="ts">
  import { max, sum } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, LINE, MUTED, NOW } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { CovarianceFrame } from './model.ts';
  import { MAX_NUMBERED, roughly, rowNow, rowsDone, toneOf } from './state.ts';

  let { frame, box, compact }: { frame: CovarianceFrame; box: Box; compact: boolean } = $props();

  const CORNERS = [
    ['both above', 1, 1],
    ['both below', -1, -1],
    ['only x above', 1, -1],
    ['only y above', -1, 1],
  ] as const;

  const stage = getStage();
  const factor = (value: number) => (value < 0 ? `(${roughly(value)})` : roughly(value));

  const { rectangles } = $derived(frame.run.result);
  const done = $derived(rowsDone(frame));
  const byRow = $derived(!compact && rectangles.length <= MAX_NUMBERED);
  const groups = $derived.by(() => {
    if (byRow)
      return rectangles.map(({ dx, dy }, row) => ({
        name: row < done ? `${factor(dx)} × ${factor(dy)}` : '?',
        rows: [row],
      }));
    const rows = [...rectangles.keys()];
    if (compact) {
      return [1, -1].map((sign) => ({
        name: sign > 0 ? 'together' : 'apart',
        rows: rows.filter((row) => rectangles[row].area * sign > 0),
      }));
    }
    return CORNERS.map(([name, across, up]) => ({
      name,
      rows: rows.filter((row) => rectangles[row].dx * across > 0 && rectangles[row].dy * up > 0),
    }));
  });
  const areaOf = (rows: number[], done: number) => sum(rows, (row) => (row < done ? rectangles[row].area : 0));
  const totals = $derived(groups.map(({ rows }) => areaOf(rows, Infinity)));
  const areas = $derived(groups.map(({ rows }) => areaOf(rows, done)));

  const top = $derived(box.y + (compact ? 0 : 22));
  const pitch = $derived((box.y + box.height - top) / groups.length);
  const thickness = $derived(Math.min(pitch - 7, 30));
  const nameWidth = $derived(compact ? 62 : 136);
  const [below, above] = $derived(
    [-1, 1].map((sign) =>
      Math.max(
        0,
        max(totals, (total) => sign * total)!,
      ),
    ),
  );
  const unit = $derived((box.width - nameWidth - 76) / (below + above || 1));
  const zero = $derived(box.x + nameWidth + 10 + below * unit);
  const lengths = glide(() => areas.map((area) => area * unit));
</script>

{#if !compact}
  <Label x={box.x + nameWidth} y={box.y + 7} text={byRow ? 'width × height' : 'corner'} anchor="end" fill={MUTED} />
  <Label x={box.x + box.width} y={box.y + 7} text="area" anchor="end" fill={MUTED} />
{/if}
{#each groups as { name, rows }, line (line)}
  {const y = $derived(top + (line + 0.5) * pitch)}
  {const length = $derived(lengths.current[line])}
  {const fill = $derived(colour(toneOf(areas[line])))}
  <g data-link={byRow ? `row:${line}` : undefined}>
    {#if rows.includes(rowNow(frame) ?? -1)}
      <rect
        x={box.x - 4}
        y={short(y - thickness / 2 - 3)}
        width={box.width + 8}
        height={short(thickness + 6)}
        rx="5"
        fill={NOW}
      />
    {/if}
    {#if byRow}<Label
        x={box.x + 16}
        {y}
        text={String(frame.input.rows[line] + 1)}
        anchor="end"
        fill={MUTED}
        bold
      />{/if}
    <Label x={box.x + nameWidth} {y} text={name} anchor="end" maxWidth={nameWidth - (byRow ? 24 : 0)} />
    <rect
      x={short(zero + Math.min(0, length))}
      y={short(y - thickness / 2)}
      width={short(Math.abs(length))}
      height={short(thickness)}
      rx="2"
      {fill}
    />
    {#if rows[0] < done || frame.reached('sum')}
      <Label
        x={box.x + box.width}
        {y}
        text={brief(areas[line], Math.abs(areas[line]) < 100 ? stage.format : (area) => formatResult(area, 1))}
        anchor="end"
        {fill}
        maxWidth={64}
        bold
      />
    {/if}
  </g>
{/each}
<path d="M{short(zero)} {top}V{box.y + box.height}" stroke={LINE} stroke-width="1.5" />
