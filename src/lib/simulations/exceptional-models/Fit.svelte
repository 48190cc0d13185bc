<!-- @component A regression line, or for a correlation the ellipse that reaches two standard deviations. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Line } from '#lib/math/line.ts';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';

  interface Props {
    plane: Plane;
    line: Line;
    size: number;
    ellipse: boolean;
    stroke: string;
    width: number;
    link?: string;
  }

  let { plane, line, size, ellipse, stroke, width, link }: Props = $props();

  const CORNERS = 60;

  const shown = glide((): Position[] => {
    const [x, y] = line.centre;
    if (!ellipse) return plane.x.domain().map((end) => [plane.x(end), plane.y(y + line.slope * (end - x))]);
    const [across, up] = [line.xx, line.yy].map((squares) => 2 * Math.sqrt(squares / (size - 1)));
    const lag = Math.acos(Math.max(-1, Math.min(1, line.correlation)));
    return range(CORNERS + 1)
      .map((corner) => (2 * Math.PI * corner) / CORNERS)
      .map((angle) => [plane.x(x + across * Math.cos(angle)), plane.y(y + up * Math.cos(angle + lag))]);
  });
</script>

<path
  d={polyline(shown.current)}
  fill={ellipse ? stroke : 'none'}
  fill-opacity="0.07"
  {stroke}
  stroke-width={width}
  data-link={link}
/>
