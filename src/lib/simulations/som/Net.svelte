<!-- @component The data, and over it the units at their weights, each tied to its neighbours on the grid. -->
<script lang="ts">
  import { groups, range, sum } from 'd3-array';
  import { updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { clusterPlaneOf } from '#lib/marks/cluster-plane.ts';
  import { namedAxes } from '#lib/marks/plane.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { pointAt } from '#lib/math/distance.ts';
  import type { Columns } from '#lib/math/distance.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { SomModel } from './model.ts';
  import { dyesOf, MAX_LETTERED, patchesOf, threadsOf, unitKey, unitName } from './units.ts';

  let { frame, canvas, change, box }: ViewProps<SomModel> & { box: Box } = $props();

  const MAX_DRAGGABLE = 400;

  const input = $derived(frame.input);
  const step = $derived(frame.step);
  const { grid, table } = $derived(input);
  const map = $derived(clusterPlaneOf(input, box));
  const { plane } = $derived(map);
  const rows = $derived(map.rows.map(([x, y]): Position => [Math.round(x), Math.round(y)]));
  const dyes = $derived(dyesOf(grid));
  const patches = $derived(patchesOf(grid));
  const lettered = $derived(dyes.length <= MAX_LETTERED);
  const knot = $derived(lettered ? 11 : clamp(box.width / 13 / Math.sqrt(dyes.length), 1.5, 4));

  const placed = (weights: Columns) => dyes.map((_, unit) => map.pinned(map.place(pointAt(weights, unit))));
  const toHalf = (value: number) => Math.round(2 * value) / 2;
  const gliding = glide(() => placed(step.weights));
  const knots = $derived(gliding.current.map(([x, y]): Position => [toHalf(x), toHalf(y)]));
  /** A knot is in up to five paths, and writing its numbers is most of the cost of a redraw. */
  const written = $derived(knots.map(([x, y]) => `${x} ${y}`));
  const through = (units: readonly number[]) => `M${units.map((unit) => written[unit]).join('L')}`;

  /** Each unit draws the threads to its later neighbours, and the cell of the net that it is the first corner of. */
  const threads = (unit: number) =>
    grid.neighbours[unit].map((other) => (other > unit ? through([unit, other]) : '')).join('');
  /** In a sheet of squares, the outlines of the cells are all the threads. */
  const isSheet = $derived(grid.tiling === 'square' && grid.down > 1);
  const hasCell = (unit: number) => (unit + 1) % grid.across > 0 && unit + grid.across < dyes.length;
  const cell = (unit: number) => `${through([unit, unit + 1, unit + grid.across + 1, unit + grid.across])}Z`;

  const strands = (unit: number) => (hasCell(unit) ? cell(unit) : '') + (isSheet ? '' : threads(unit));

  const ties = $derived(threadsOf(grid));
  /** A tangle has far more thread than a flat net, and is drawn finer so that it does not become a blot. */
  const crowding = $derived.by(() => {
    const places = knots;
    const length = sum(ties, ([a, b]) => Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]));
    return Math.max(1, length / (2.2 * Math.sqrt(box.width * box.height * places.length)));
  });

  const sample = $derived('row' in step ? rows[step.row] : undefined);
  const best = $derived('best' in step && step.kind !== 'sample' ? step.best : undefined);

  /** Typed weights are given again, or the new table would have fresh ones drawn. */
  const moveRow = (row: number, to: Position) =>
    change?.({
      data: updateRow(table, row, plane.cellsAt(to)),
      weights: input.typed ? dyes.map((_, unit) => map.inDataUnits(pointAt(input.start, unit))) : [],
    });
</script>

<rect {...box} rx="10" fill={WASH} opacity="0.55" />
<Axes {...namedAxes(plane)} />

<PointEditor
  {box}
  positions={rows}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={change && rows.length <= MAX_DRAGGABLE ? moveRow : undefined}
>
  <!-- A tangle's cells lie many deep, and would be slow to fill. -->
  <g
    fill-opacity={short(0.26 / crowding ** 2)}
    stroke-width={grid.down === 1 || lettered ? 2.6 : short((knot * 0.45) / crowding ** 0.6)}
    stroke-linejoin="bevel"
    pointer-events="none"
  >
    {#each patches as { dye, units }, patch (patch)}
      <path d={units.map(strands).join('')} fill={crowding > 1.5 ? 'none' : dye} stroke={dye} />
    {/each}
  </g>
  <Points positions={rows} classOf={() => -1} radius={(lettered ? 6 : 3.6) * (canvas.narrow ? 0.75 : 1)} />

  {#if step.kind === 'update' && lettered}
    {#each placed(step.before) as from, unit (unit)}
      <path d={polyline([from, knots[unit]])} stroke={MUTED} stroke-dasharray="2 3" />
      <circle r="3.5" transform={translate(...from)} fill={SURFACE} stroke={MUTED} />
    {/each}
  {/if}
  {#if step.kind === 'neighbourhood'}
    {#each groups(range(knots.length), (unit) => Math.round(step.pulls[unit] * 10) / 10) as [pull, units] (pull)}
      {#if pull > 0}
        <path
          d={units.map((unit) => polyline([knots[unit], sample!])).join('')}
          stroke={NOW_STRONG}
          opacity={pull * (lettered ? 1 : 0.5)}
          stroke-width={lettered ? 3 : 1}
        />
      {/if}
    {/each}
  {/if}
  {#if best !== undefined}
    <path d={polyline([knots[best], sample!])} stroke={NOW_STRONG} stroke-width="3" />
  {/if}

  {#if lettered}
    {#each knots as [x, y], unit (unit)}
      <g data-link={unitKey(unit)}>
        <circle cx={x} cy={y} r={knot} fill={SURFACE} stroke={dyes[unit]} stroke-width="3" />
        <Label {x} {y} text={unitName(grid, unit)} anchor="middle" bold />
      </g>
    {/each}
  {:else if !(canvas.narrow && isSheet)}
    <!-- On a phone, a sheet's knots would be specks. -->
    <g stroke-width={short(2 * knot)} stroke-linecap="round">
      {#each patches as { dye, units }, patch (patch)}
        <path d={units.map((unit) => `${through([unit])}h0`).join('')} stroke={dye} />
      {/each}
    </g>
  {/if}

  {#if best !== undefined}
    <circle
      r={short(knot + 4)}
      transform={translate(...knots[best])}
      fill="none"
      stroke={NOW_STRONG}
      stroke-width="4"
      data-link={unitKey(best)}
    />
  {/if}
  {#if sample}
    <g transform={translate(...sample)}>
      <circle r="11" fill={NOW_STRONG} />
      <circle r="5" fill={INK} />
    </g>
  {/if}
</PointEditor>
