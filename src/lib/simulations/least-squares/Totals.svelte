<!-- @component Sums as bars, with a piece for each row: the squared errors of each line, or the two sums of the slope. -->
<script lang="ts">
  import { cumsum, max } from 'd3-array';
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { LineFrame } from './model.ts';
  import { MAX_SHAPES } from './state.ts';
  import { errorSums, isSolving, slopeSums, writtenTotal } from './sums.ts';
  import type { Tally } from './sums.ts';

  let { frame, box, titled }: { frame: LineFrame; box: Box; titled: boolean } = $props();

  const stage = getStage();
  const bars = $derived(isSolving(frame) ? slopeSums(frame) : errorSums(frame));
  // While the reader's line is no worse than the mean, the scale holds still under a drag.
  const unit = $derived(box.width / (max(bars, ({ total }) => total) || 1));
  const top = $derived(box.y + (titled ? 26 : 0));
  const pitch = $derived((box.y + box.height - top) / bars.length);
  const thickness = $derived(Math.min(pitch - 21, pitch * 0.42));

  function piecesOf({ parts, done, soFar }: Tally) {
    if (parts.length > MAX_SHAPES) return [{ row: -2, x: 0, width: unit * soFar }];
    return Array.from(cumsum(parts.slice(0, done)), (end, row) => ({
      row,
      x: unit * (end - parts[row]),
      width: unit * parts[row],
    }));
  }
</script>

{#if titled}<Label x={box.x} y={box.y + 7} text="The sums of the slope" bold />{/if}
{#each bars as bar, at (bar.name)}
  {const value = $derived(writtenTotal(bar, stage.format))}
  <g transform={translate(box.x, top + at * pitch)}>
    <Label
      y={8}
      text={bar.name}
      fill={bar.done > 0 ? colour(bar.tone) : MUTED}
      maxWidth={box.width - textWidth(value, 13, true) - 8}
    />
    <Label x={box.width} y={8} text={value} anchor="end" fill={bar.known ? colour(bar.tone) : MUTED} bold={bar.known} />
    <rect y="18" width={box.width} height={short(thickness)} rx="3" fill={WASH} />
    {#each piecesOf(bar) as { row, x, width } (row)}
      <rect
        x={short(x)}
        y="18"
        width={short(width)}
        height={short(thickness)}
        fill={row === bar.now ? NOW_STRONG : colour(bar.tone)}
        stroke={width > 3 ? SURFACE : undefined}
        data-link={row < 0 ? undefined : `row:${row}`}
      />
    {/each}
  </g>
{/each}
