<!-- @component The rows on a plane whose upright axis changes from y to the new feature, and back. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { axisOf } from '#lib/data/edit.ts';
  import { numericColumn, numericFeaturesOf } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Clip from '#lib/marks/Clip.svelte';
  import { heightsOn } from '#lib/marks/curves.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import { FAINT, INK, NOW_STRONG, SURFACE, tint, WASH } from '#lib/marks/palette.ts';
  import { dataPlaneOf, planeOf } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { contourOf } from './contours.ts';
  import type { ConstructionModel } from './model.ts';

  let { frame, change, box }: Omit<ViewProps<ConstructionModel>, 'canvas'> & { box: Box } = $props();

  const stage = getStage();
  const input = $derived(frame.input);
  const step = $derived(frame.step);
  const zs = $derived(frame.run.result);
  const { table, names, levels, classes, xs, ys, recipe, centre } = $derived(input);

  const old = $derived(
    dataPlaneOf(box, table, recipe === 'radius' ? numericFeaturesOf(table).map(() => 1) : undefined),
  );
  const fresh = $derived(planeOf(box, old.x.domain(), axisOf(numericColumn('z', zs))));
  const isMoved = $derived(frame.reached('move') && step.kind !== 'return');
  const yTitle = $derived(names[isMoved ? 2 : 1]);
  const positions = $derived(
    range(table.rowCount).map((row): Position => [old.x(xs[row]), isMoved ? fresh.y(zs[row]) : old.y(ys[row])]),
  );
  const counts = $derived(levels.map((_, level) => classes.filter((label) => label === level).length));

  const lift = glide(() => Number(isMoved));
  /** A contour, part of the way to being straight. */
  const branchesAt = (z: number) =>
    contourOf(input, z, old.x.domain()).map((branch) => {
      const heights = heightsOn(
        old,
        branch.map(([, y]) => y),
      );
      return branch.map(([x], at): Position => [old.x(x), heights[at] + lift.current * (fresh.y(z) - heights[at])]);
    });
  const contours = $derived(frame.reached('define') ? fresh.y.ticks(8).flatMap(branchesAt).map(polyline).join('') : '');

  const cut = $derived(step.kind === 'cut' || step.kind === 'return' ? frame.latest('cut') : undefined);
  const [right, bottom] = $derived([box.x + box.width, box.y + box.height]);

  /** The cut, and the area on its low side. */
  const boundary = $derived.by(() => {
    if (cut?.threshold === undefined) return;
    const { feature, threshold } = cut;
    if (feature === 0) {
      const line = `M${short(old.x(threshold))} ${box.y}V${bottom}`;
      return { line, low: `${line}H${box.x}V${box.y}Z` };
    }
    if (step.kind === 'cut') {
      const line = `M${box.x} ${short((feature === 1 ? old : fresh).y(threshold))}H${right}`;
      return { line, low: `${line}V${bottom}H${box.x}Z` };
    }
    const branches = branchesAt(threshold);
    const closed = branches.map((branch) => {
      if (recipe === 'radius') return polyline(branch);
      // Dividing or multiplying by a negative x turns the order over.
      const isFlipped = recipe !== 'log' && branch[1][0] < old.x(0);
      return `${polyline(branch)}V${isFlipped ? box.y : bottom}H${short(branch[0][0])}Z`;
    });
    return { line: branches.map(polyline).join(''), low: closed.join('') };
  });

  const isWrong = (row: number) =>
    cut && classes[row] !== cut.sides[Number([xs, ys, zs][cut.feature][row] > (cut.threshold ?? Infinity))];
  const misses = $derived(table.rowCount <= 100 ? range(table.rowCount).filter(isWrong) : []);
  const followed = $derived(step.kind === 'value' ? step.row : step.kind === 'move' ? 0 : undefined);
  const ring = glide(() => positions[followed ?? 0]);
  const hub = $derived<Position>([old.x(centre[0]), old.y(centre[1])]);
  const isHubShown = $derived(
    recipe === 'radius' && !isMoved && hub[0] >= box.x && hub[0] <= right && hub[1] >= box.y && hub[1] <= bottom,
  );
</script>

<Clip {box}>
  <rect {...box} fill={WASH} />
  {#if cut}
    <g opacity={step.kind === 'return' ? short(1 - lift.current) : undefined}>
      <rect {...box} fill={tint(cut.sides[1])} />
      {#if boundary}<path d={boundary.low} fill={tint(cut.sides[0])} />{/if}
    </g>
  {/if}
  <g fill="none">
    <path d={contours} stroke={FAINT} opacity={cut || recipe === 'log' ? 0.45 : undefined} />
    {#if boundary}<path d={boundary.line} stroke={NOW_STRONG} stroke-width="4" />{/if}
    {#if step.kind === 'value' && recipe === 'radius'}
      <path d={polyline([hub, ring.current])} stroke={NOW_STRONG} stroke-width="3" />
    {/if}
  </g>
</Clip>
<Axes plane={isMoved ? fresh : old} xTitle={names[0]} {yTitle} />
<ClassCounts
  {right}
  y={box.y - 13}
  maxWidth={box.width - Math.min(box.width / 2, textWidth(`↑ ${yTitle}`))}
  {counts}
  {levels}
/>
{#if followed !== undefined}<circle
    cx={short(ring.current[0])}
    cy={short(ring.current[1])}
    r="11"
    fill={NOW_STRONG}
  />{/if}
<Points {positions} classOf={(row) => classes[row]} radius={box.height < 250 ? 4.5 : 6} />
<g fill="none" stroke={INK} stroke-width="1.3" opacity={short(stage.progress)}>
  {#each misses as row (row)}
    <circle cx={short(positions[row][0])} cy={short(positions[row][1])} r={box.height < 250 ? 7.5 : 10} />
  {/each}
</g>
{#if isHubShown}
  <Handle
    at={hub}
    name="Centre of the radius"
    onmove={change && (([x, y]) => change({ centre: [[old.x.snap(x), old.y.snap(y)]] }))}
  >
    <circle r="8" fill={SURFACE} stroke={INK} stroke-width="2" />
    <path d="M-4 0h8M0-4v8" stroke={INK} stroke-width="2" />
  </Handle>
{/if}
