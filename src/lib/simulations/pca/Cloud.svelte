<!-- @component The rows, an axis through their mean, and the shadow that each casts on it. -->
<script lang="ts">
  import { maxIndex, minIndex } from 'd3-array';
  import { directionAt } from '#lib/algorithms/preparation/pca.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, LINE, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Points from '#lib/marks/Points.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { componentName } from './explain.ts';
  import type { PcaModel } from './model.ts';
  import { angleOf, sceneOf } from './scene.ts';

  type Props = Omit<ViewProps<PcaModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  /** With more rows, only a sample of them casts shadows. */
  const MAX_SHADOWS = 150;
  const MAX_NAMED = 40;

  const { table, names, angle, k } = $derived(frame.input);
  const step = $derived(frame.step);
  const { plane, titles, middle, positions, ellipse } = $derived(sceneOf(frame, box));
  const found = $derived(Math.min(2, frame.all('component').length));
  const isRotated = $derived(frame.reached('rotate'));
  const isFlattened = $derived(step.kind === 'project' && k === 1);

  const stride = $derived(Math.ceil(table.rowCount / MAX_SHADOWS));
  const shown = glide(() => ({
    middle,
    ellipse: isFlattened ? ellipse.map(([x]): Position => [x, middle[1]]) : ellipse,
    zero: [clamp(plane.x(0), box.x - 5, box.x + box.width + 5), clamp(plane.y(0), box.y - 5, box.y + box.height + 5)],
    angles: isRotated
      ? [0, 90]
      : [found ? angleOf(frame, 0) : angle, names.length > 2 ? angleOf(frame, 1) : angleOf(frame, 0) + 90],
    casters: positions.filter((_, row) => row % stride === 0),
  }));

  function along(degrees: number, length: number): Position {
    const [[x, y], [u, v]] = [shown.current.middle, directionAt(degrees)];
    return [x + u * length, y - v * length];
  }

  /** The last place along an axis that is a margin inside the box. */
  function nearEdge(degrees: number, margin: number): Position {
    const [[x, y], [u, v]] = [shown.current.middle, directionAt(degrees)];
    const across = (u > 0 ? box.x + box.width - x : x - box.x) - margin;
    const up = (v > 0 ? y - box.y : box.y + box.height - y) - margin;
    return along(degrees, Math.max(12, Math.min(across / Math.abs(u), up / Math.abs(v))));
  }

  const lineAt = (degrees: number) => polyline([along(degrees, -900), along(degrees, 900)]);

  // A component of more than two features leaves this plane, so its shadows do not fall square in it.
  const hasShadows = $derived(isRotated ? isFlattened || step.kind === 'score' : !found || names.length === 2);
  const shadows = $derived.by(() => {
    const { middle, angles, casters } = shown.current;
    const [u, v] = directionAt(angles[0]);
    return (hasShadows ? casters : []).map((from) => [
      from,
      along(angles[0], (from[0] - middle[0]) * u - (from[1] - middle[1]) * v),
    ]);
  });
  const dots = (end: number) => shadows.map((shadow) => `${polyline([shadow[end]])}h0`).join('');
  const tone = $derived(found ? colour(0) : INK);
  const radius = $derived(narrow ? 4.5 : 6);

  /** The rows at the two ends of PC1 say what it means. */
  const ends = $derived(
    isRotated && table.rowCount <= MAX_NAMED ? [minIndex, maxIndex].map((pick) => pick(positions, ([x]) => x)) : [],
  );

  function turnTo([x, y]: Position) {
    turn((Math.atan2(middle[1] - y, x - middle[0]) * 180) / Math.PI);
  }
  const turn = (degrees: number) => change?.({ angle: ((Math.round(degrees) + 540) % 360) - 180 }, 'turn');
</script>

<Clip {box}>
  <rect {...box} fill={WASH} />
  <path
    d="M{box.x} {short(shown.current.zero[1])}h{box.width}M{short(shown.current.zero[0])} {box.y}v{box.height}"
    stroke={step.kind === 'centre' ? NOW_STRONG : LINE}
    stroke-width="2"
  />
  {#if frame.reached('covariance')}
    <path
      d="{polyline(shown.current.ellipse)}Z"
      fill={colour(2)}
      fill-opacity="0.1"
      stroke={step.kind === 'covariance' ? NOW_STRONG : colour(2)}
      stroke-width={step.kind === 'covariance' ? 4 : 0.6}
    />
  {/if}
  {#if step.kind === 'turn' || (step.kind === 'component' && step.index < 2)}
    <path
      d={lineAt(shown.current.angles[Math.max(0, found - 1)])}
      stroke={NOW_STRONG}
      stroke-width="9"
      opacity="0.55"
    />
  {/if}
  {#if found > 1}
    <path
      d={lineAt(shown.current.angles[1])}
      stroke={colour(1)}
      stroke-width="2"
      opacity={isFlattened ? 0.15 : isRotated ? 0.4 : undefined}
    />
  {/if}
  <path d={shadows.map(polyline).join('')} stroke={FAINT} stroke-width="1.3" />
  <path d={lineAt(shown.current.angles[0])} stroke={tone} stroke-width="2" opacity={isRotated ? 0.4 : undefined} />
  <g stroke-linecap="round">
    <path
      d={dots(isFlattened ? 0 : 1)}
      stroke={isFlattened ? FAINT : tone}
      stroke-width={stride > 1 ? 4 : radius + 2}
    />
    {#if !found || isFlattened}<path
        d={dots(isFlattened ? 0 : 1)}
        stroke={SURFACE}
        stroke-width={stride > 1 ? 0 : radius - 1}
      />{/if}
    {#if step.kind === 'score'}
      <path d={polyline(shadows[step.row])} stroke={NOW_STRONG} stroke-width={3 * radius} />
    {/if}
  </g>
</Clip>
<Axes {plane} xTitle={titles[0]} yTitle={titles[1]} />
<Points
  positions={isFlattened ? positions.map(([x]) => [x, middle[1]]) : positions}
  classOf={() => (isFlattened ? 0 : -1)}
  {radius}
/>

{#if isRotated}
  {#each step.kind === 'score' ? [] : ends as row, side (side)}
    {const [x, y] = $derived(positions[row])}
    <Label
      x={x + (side ? 14 : -14)}
      y={(isFlattened ? middle[1] : y) + (side ? -18 : 18)}
      text={rowTitle(table, row)}
      anchor={side ? 'end' : 'start'}
      maxWidth={80}
      link="row:{row}"
      halo
    />
  {/each}
{:else}
  {#each shown.current.angles.slice(0, found) as degrees, index (index)}
    {const [x, y] = $derived(nearEdge(degrees + 180 * (1 - index), 16))}
    <Label
      x={x > middle[0] ? x - 24 : x + 24}
      {y}
      text={componentName(index)}
      anchor={x > middle[0] ? 'end' : 'start'}
      fill={colour(index)}
      link="component:{index}"
      bold
      halo
    />
  {/each}
{/if}
{#if !found}
  <Handle
    at={nearEdge(shown.current.angles[0], 18)}
    name="Axis, at {angle} degrees"
    onmove={change && turnTo}
    onnudge={([dx, dy]) => turn(angle - 3 * (dx + dy))}
  >
    <circle r="11" fill={SURFACE} stroke={tone} stroke-width="2" />
    <path
      d="M-3-3l3-3 3 3M-3 3l3 3 3-3"
      transform="rotate({short(-shown.current.angles[0])})"
      fill="none"
      stroke={tone}
      stroke-width="1.8"
    />
  </Handle>
{/if}
