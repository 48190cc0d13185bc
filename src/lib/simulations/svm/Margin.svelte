<!-- @component The street's width, measured off where its label is furthest from any row. -->
<script lang="ts">
  import { greatest, min, range } from 'd3-array';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, NOW_STRONG } from '#lib/marks/palette.ts';
  import { textWidth } from '#lib/marks/text.ts';

  interface Props {
    box: Box;
    /** Any two places that face each other across the street. */
    ends: readonly Position[];
    positions: readonly Position[];
    text: string;
    now: boolean;
  }

  let { box, ends, positions, text, now }: Props = $props();

  const HALF_HEIGHT = 8;

  const halfWidth = $derived(textWidth(text, 13, true) / 2);
  const best = $derived.by(() => {
    const [[x0, y0], [x1, y1]] = ends;
    const length = Math.hypot(x1 - x0, y1 - y0);
    const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
    const beyond = 6 + Math.abs(dx) * halfWidth + Math.abs(dy) * HALF_HEIGHT;
    const places = range(-box.width, box.width, 12).flatMap((along) => {
      const line = ends.map(([x, y]): Position => [x - along * dy, y + along * dx]);
      return line.map(([x, y], side) => {
        const out = side ? beyond : -beyond;
        return { line, label: [x + out * dx, y + out * dy] as const };
      });
    });
    const inside = places.filter(
      ({ line, label }) => isInside(label, halfWidth + 4) && line.every((end) => isInside(end, 4)),
    );
    return greatest(inside, ({ line, label }) =>
      Math.min(roomAt(label, halfWidth), ...line.map((end) => roomAt(end, 0))),
    );
  });

  const isInside = ([x, y]: Position, reach: number) =>
    x - reach > box.x && x + reach < box.x + box.width && y - 12 > box.y && y + 12 < box.y + box.height;
  const roomAt = ([x, y]: Position, reach: number) =>
    min(positions, ([px, py]) => Math.max(Math.abs(px - x) - reach, Math.abs(py - y) - HALF_HEIGHT))!;
</script>

{#if best}
  <path d={polyline(best.line)} stroke={now ? NOW_STRONG : INK} stroke-width={now ? 6 : 1.2} />
  {#each best.line as [cx, cy], side (side)}<circle {cx} {cy} r="2.5" fill={INK} />{/each}
  <Label x={best.label[0]} y={best.label[1]} {text} anchor="middle" bold />
{/if}
