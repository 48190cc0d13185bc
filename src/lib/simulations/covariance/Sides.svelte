<!-- @component The lengths of a rectangle from the means. Each is written on whichever of its two sides no dot covers. -->
<script lang="ts">
  import type { Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import type { Plane } from '#lib/marks/plane.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { CovarianceFrame } from './model.ts';
  import { MAX_NUMBERED } from './state.ts';

  interface Props {
    frame: CovarianceFrame;
    plane: Plane;
    dx: number;
    dy: number;
    textOf: (length: number) => string;
  }

  let { frame, plane, dx, dy, textOf }: Props = $props();

  const { centre, rectangles } = $derived(frame.run.result);
  const place = (across: number, up: number): Position => [plane.x(centre[0] + across), plane.y(centre[1] + up)];
  const dots = $derived(rectangles.length > MAX_NUMBERED ? [] : rectangles.map((each) => place(each.dx, each.dy)));

  function clearSpot(text: string, spots: Position[]) {
    const { x: left, y: top, width, height } = plane.box;
    const half = textWidth(text, 13, true) / 2;
    return spots.find(
      ([x, y]) =>
        Math.abs(x - left - width / 2) < width / 2 - half &&
        Math.abs(y - top - height / 2) < height / 2 - 8 &&
        dots.every((dot) => Math.abs(dot[0] - x) > half + 12 || Math.abs(dot[1] - y) > 18),
    );
  }

  const labels = $derived.by(() => {
    const [[x0, y0], [x1, y1]] = [place(0, 0), place(dx, dy)];
    if (Math.abs(x1 - x0) < 16 || Math.abs(y1 - y0) < 16) return [];
    const [x, y, wide, tall] = [(x0 + x1) / 2, (y0 + y1) / 2, textOf(dx), textOf(dy)];
    const [across, down] = [Math.sign(dx) * (7 + textWidth(tall, 13, true) / 2), -12 * Math.sign(dy)];
    return [
      {
        text: wide,
        at: clearSpot(wide, [
          [x, y0 - down],
          [x, y1 + down],
        ]),
      },
      {
        text: tall,
        at: clearSpot(tall, [
          [x1 + across, y],
          [x0 - across, y],
        ]),
      },
    ];
  });
</script>

{#each labels as { text, at }, side (side)}
  {#if at}<Label x={at[0]} y={at[1]} {text} anchor="middle" bold halo />{/if}
{/each}
