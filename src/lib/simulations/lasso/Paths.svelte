<!-- @component Each slope against the penalty. It is drawn as the penalty rises; once that has been all the way, the part beyond it is faint. -->
<script lang="ts">
  import { range, sort } from 'd3-array';
  import { slopesAt } from '#lib/algorithms/regression/lasso-path.ts';
  import type { Knot } from '#lib/algorithms/regression/lasso-path.ts';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import { colour, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { columnKey } from './model.ts';
  import type { PenaltyAxis } from './penalty-axis.ts';

  interface Props {
    plane: Plane;
    axis: PenaltyAxis;
    knots: Knot[];
    lambda: number;
    now: readonly number[];
    showsAhead: boolean;
  }

  let { plane, axis, knots, lambda, now, showsAhead }: Props = $props();

  /** The path is straight between its knots, but the axis bends it. */
  const SAMPLES = 30;
  const MAX_SHADED = 10;

  const { box, y } = $derived(plane);
  const x = (penalty: number) => plane.x(axis.placeOf(penalty));
  const at = (penalty: number): Knot => ({ lambda: penalty, slopes: slopesAt(knots, penalty) });
  const slopes = $derived(slopesAt(knots, lambda));
  const corners = $derived(
    sort([...knots, ...range(1, SAMPLES).map((sample) => at(axis.lambdaAt(sample / SAMPLES)))], (knot) => knot.lambda),
  );
  const behind = $derived([...corners.filter((knot) => knot.lambda < lambda), { lambda, slopes }]);

  /** A path ends where its slope is 0 for good, so that the axis stays clear. */
  const untilZero = (path: Knot[], column: number) =>
    path.slice(0, path.findLastIndex((knot) => knot.slopes[column] !== 0) + 2);
  const pathOf = (path: Knot[], column: number) =>
    polyline(untilZero(path, column).map((knot) => [x(knot.lambda), y(knot.slopes[column])]));
</script>

<path d="M{box.x} {short(y(0))}h{box.width}" stroke={MUTED} />
{#each slopes.length > MAX_SHADED ? [] : slopes.keys() as column (column)}
  <path d="{pathOf(behind, column)}V{short(y(0))}H{box.x}Z" fill={colour(column)} opacity="0.13" />
{/each}
{#each slopes.keys() as column (column)}
  <g data-link={columnKey(column)} fill="none" stroke={colour(column)} stroke-linejoin="round">
    {#if showsAhead}<path d={pathOf(corners, column)} stroke-width="2" opacity="0.4" />{/if}
    <path d={pathOf(behind, column)} stroke-width={slopes.length > MAX_SHADED ? 2 : box.height > 150 ? 4 : 3} />
  </g>
{/each}
{#each slopes as slope, column (column)}
  <g data-link={columnKey(column)} transform={translate(x(untilZero(behind, column).at(-1)!.lambda), y(slope))}>
    {#if now.includes(column)}<circle r="11" fill={NOW_STRONG} />{/if}
    <circle
      r={slope ? 5.5 : 4}
      fill={slope ? colour(column) : SURFACE}
      stroke={slope ? SURFACE : colour(column)}
      stroke-width="1.5"
    />
  </g>
{/each}
