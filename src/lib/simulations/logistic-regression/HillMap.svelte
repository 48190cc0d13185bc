<!-- @component The log-likelihood as a contour map, with the climb so far. -->
<script lang="ts">
  import { max, quantile, range } from 'd3-array';
  import { contours } from 'd3-contour';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Handle from '#lib/marks/Handle.svelte';
  import { colour, INK, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { GRID, lineOf, spotOf } from './hill.ts';
  import type { Hill } from './hill.ts';
  import type { LogisticModel } from './model.ts';

  let { frame, hill, box, change, asking }: Omit<ViewProps<LogisticModel>, 'canvas'> & { hill: Hill; box: Box } =
    $props();

  const LEVELS = 8;
  const GREEN = colour(2);

  const { input, step } = $derived(frame);
  const plane = $derived(planeOf(box, ...hill.domains));
  const { x, y } = $derived(plane);

  const terraces = $derived.by(() => {
    // The root of the drop from the top is close to a cone, which a coarse grid traces well.
    const top = max(hill.heights)!;
    const depths = Array.from(hill.heights, (height) => -Math.sqrt(top - height));
    const levels = range(1, LEVELS + 1).map((level) => (quantile(depths, 0.12)! * (level - 0.3)) / LEVELS);
    const place = ([column, line]: number[]): Position => [
      Math.round((box.x + ((column - 0.5) / (GRID - 1)) * box.width) * 10) / 10,
      Math.round((box.y + (1 - (line - 0.5) / (GRID - 1)) * box.height) * 10) / 10,
    ];
    return contours()
      .size([GRID, GRID])
      .thresholds(levels)(depths)
      .map(({ coordinates }) =>
        coordinates
          .flat()
          .map((ring) => `${polyline(ring.map(place))}Z`)
          .join(''),
      );
  });

  function placeOf(line: readonly number[]): Position {
    const [a, b] = spotOf(hill, line);
    return [clamp(x(a), -1e5, 1e5), clamp(y(b), -1e5, 1e5)];
  }
  const lines = $derived([...frame.all('start'), ...frame.all('iterate')].map(({ coefficients }) => coefficients[0]));
  const path = $derived(lines.map(placeOf));
  const here = glide(() => path.at(-1)!);

  const uphill = $derived.by(() => {
    if (step.kind !== 'gradient') return;
    const [[a, b], [toA, toB]] = [[0, 0], spotOf(hill, step.gradient)].map(([da, db]) => [x(da), y(db)]);
    return short((Math.atan2(toB - b, toA - a) * 180) / Math.PI);
  });
  const [xTitle, yTitle] = $derived(
    input.names.length > 1
      ? input.names.map((name) => `slope for ${name}`)
      : [hill.pivot === 0 ? 'intercept b₀' : `log-odds at ${formatValue(hill.pivot)}`, 'slope b₁'],
  );
  const restart = ([px, py]: Position) =>
    change?.(
      { start: [lineOf(hill, input.means, [x.snap(px), y.snap(py)]).map((value) => +value.toPrecision(8))] },
      'start',
    );
</script>

<Clip {box}>
  <rect {...box} fill={WASH} />
  <g fill={GREEN} fill-opacity="0.075" stroke={GREEN} stroke-opacity="0.3" stroke-linejoin="round">
    {#each terraces as d, level (level)}<path {d} />{/each}
  </g>
  <path
    d={polyline([...path.slice(0, -1), here.current])}
    fill="none"
    stroke={INK}
    stroke-width="1.8"
    stroke-linejoin="round"
  />
  <path
    d={path
      .slice(1, -1)
      .map((spot) => shapePath(0, input.method === 'newton' ? 3.5 : 2.2, ...spot))
      .join('')}
    fill={INK}
  />
  <g transform={translate(...here.current)}>
    {#if uphill !== undefined}
      <path d="M0 0h42m-9 -7l9 7l-9 7" transform="rotate({uphill})" fill="none" stroke={INK} stroke-width="2.5" />
    {/if}
    {#if step.kind !== 'read' && step.kind !== 'predict'}<circle r="11" fill={NOW_STRONG} />{/if}
    <circle r="5" fill={INK} />
  </g>
</Clip>
<Axes {plane} {xTitle} {yTitle} />
<Handle at={path[0]} name="The starting coefficients" onmove={change && !asking ? restart : undefined}>
  <circle r="5.5" fill={SURFACE} stroke={INK} stroke-width="2.5" />
</Handle>
