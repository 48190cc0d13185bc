<!-- @component Two slopes as one point. Rings join equal errors, and the diamond joins equal sums of absolute slopes. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { inset, polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Cross from '#lib/marks/Cross.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { slopesAt } from '#lib/algorithms/regression/lasso-path.ts';
  import type { LassoFrame } from './model.ts';

  let { frame, box, lambda }: { frame: LassoFrame; box: Box; lambda: number } = $props();

  const { knots, moments } = $derived(frame.run.result);
  const { names } = $derived(frame.input);
  const free = $derived(knots[0].slopes);
  const slopes = $derived(slopesAt(knots, lambda));

  const field = $derived(inset(box, 22, 0, 20, 0));
  const reach = $derived(max(free, Math.abs)!);
  const unit = $derived(Math.min(field.width / 2.6, field.height / 2.2) / reach);
  const place = ([a, b]: readonly number[]): Position => [
    field.x + field.width / 2 + (a - free[0] * 0.4) * unit,
    field.y + field.height / 2 - (b - free[1] * 0.4) * unit,
  ];
  const origin = $derived(place([0, 0]));
  const size = $derived(Math.abs(slopes[0]) + Math.abs(slopes[1]));

  /** How much the mean squared error exceeds the least, at an offset from the least-squares slopes. */
  function excess(a: number, b: number): number {
    const [[aa, ab], [, bb]] = moments.gram;
    return aa * a * a + 2 * ab * a * b + bb * b * b;
  }

  /** The ring through a pair of slopes. */
  function ring([a, b]: readonly number[]): string {
    const level = Math.max(0, excess(a - free[0], b - free[1]));
    const points = range(72).map((turn) => {
      const [across, up] = [Math.cos((turn * Math.PI) / 36), Math.sin((turn * Math.PI) / 36)];
      const radius = Math.sqrt(level / excess(across, up));
      return place([free[0] + radius * across, free[1] + radius * up]);
    });
    return `${polyline(points)}Z`;
  }
</script>

<Label x={box.x} y={box.y + 8} text="↑ slope of {names[1]}" fill={colour(1)} maxWidth={box.width - 130} />
<Label x={box.x + box.width} y={box.y + 8} text="rings: same error" anchor="end" />
<Label x={box.x} y={box.y + box.height - 8} text="diamond: same charge" fill={colour(2)} />
<Label
  x={box.x + box.width}
  y={box.y + box.height - 8}
  text="slope of {names[0]} →"
  anchor="end"
  fill={colour(0)}
  maxWidth={box.width - 155}
/>
<Clip box={field}>
  <rect {...field} fill={WASH} />
  <g fill="none">
    <path
      d={[0.75, 0.5, 0.25, 0].map((share) => ring(free.map((slope) => slope * share))).join('')}
      stroke={FAINT}
      opacity="0.6"
    />
    <path d="M{field.x} {short(origin[1])}h{field.width}M{short(origin[0])} {field.y}v{field.height}" stroke={MUTED} />
    <path
      d="{polyline(
        [
          [size, 0],
          [0, size],
          [-size, 0],
          [0, -size],
        ].map(place),
      )}Z"
      fill={colour(2)}
      fill-opacity="0.2"
      stroke={colour(2)}
      stroke-width="2"
    />
    <path d={ring(slopes)} stroke={INK} stroke-width="1.75" />
  </g>
  <Cross at={place(free)} />
  <g transform={translate(...place(slopes))}>
    <circle r="10" fill={NOW_STRONG} />
    <circle r="5" fill={INK} stroke={SURFACE} />
  </g>
</Clip>
