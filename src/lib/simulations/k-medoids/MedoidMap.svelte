<!-- @component Every point on a spoke to its medoid. The spokes' total length is the cost. -->
<script lang="ts">
  import { least, range } from 'd3-array';
  import { assignToMedoids } from '#lib/algorithms/clustering/medoids.ts';
  import { updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Centre from '#lib/marks/Centre.svelte';
  import { clusterPlaneOf, MAX_DETAILED, route } from '#lib/marks/cluster-plane.ts';
  import Cross from '#lib/marks/Cross.svelte';
  import Handle from '#lib/marks/Handle.svelte';
  import { colour, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { namedAxes } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import PointNames from '#lib/marks/PointNames.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import Territories from '#lib/marks/Territories.svelte';
  import { centreKey, letter } from '#lib/narration/centres.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';

  import type { KMedoidsModel } from './model.ts';

  let { frame, canvas, change, box }: ViewProps<KMedoidsModel> & { box: Box } = $props();

  const MAX_NAMED = 12;

  const { input, step } = $derived(frame);
  const { table, metric } = $derived(input);
  const map = $derived(clusterPlaneOf(input, box));
  const { plane, rows } = $derived(map);
  const detailed = $derived(rows.length <= MAX_DETAILED);
  const { medoids } = $derived(step);
  const { clusters } = $derived(assignToMedoids(input, medoids));
  const sites = $derived(medoids.map((row) => rows[row]));
  const shown = glide(() => sites);
  const isLine = $derived(input.columns.length === 1);
  /** On a phone a medoid would hide its neighbours along a single feature, so it hangs below them. */
  const drop = $derived(canvas.narrow && isLine ? 38 : 0);
  const radius = $derived(canvas.narrow ? (drop ? 4.2 : 4.8) : rows.length > MAX_NAMED || isLine ? 6.8 : 8.5);
  const centreRadius = $derived(canvas.narrow ? 10 : isLine ? 12 : 14);
  const active = $derived('moved' in step ? step.moved : 'row' in step ? [step.slot] : []);
  const left = $derived('search' in step ? step.search.medoids : []);
  function reach(row: number): number {
    if (drop || !(medoids.includes(row) || left.includes(row))) return radius + 1;
    return centreRadius + (active.some((slot) => medoids[slot] === row) ? 7 : 0);
  }

  /** Along a single feature the spokes would lie on top of each other, so they hang in arcs. */
  function arch([x, y]: Position, [toX]: Position): Position[] {
    const height = Math.min(Math.abs(toX - x) / 2, box.height / 2 - 8);
    return range(25).map((part) => {
      const angle = (part * Math.PI) / 24;
      return [x + ((toX - x) * (1 - Math.cos(angle))) / 2, y + height * Math.sin(angle)];
    });
  }
  const routes = $derived(
    (detailed ? rows : []).map((position, row) =>
      (isLine ? arch : route)(position, shown.current[clusters[row]], metric),
    ),
  );

  const numbered = (start: readonly number[]) => (start.length > 0 ? [start.map((row) => row + 1)] : []);

  /** A medoid can only stand on a point: the nearest to a position, of those that `allows`. */
  function moveMedoid(slot: number, [x, y]: Position, allows: (position: Position) => boolean = () => true) {
    const free = range(rows.length).filter(
      (row) => (row === medoids[slot] || !medoids.includes(row)) && allows(rows[row]),
    );
    const row = least(free, (each) => Math.hypot(rows[each][0] - x, rows[each][1] - y));
    if (row !== undefined && row !== medoids[slot]) change?.({ start: numbered(medoids.with(slot, row)) }, 'start');
  }

  function nudgeMedoid(slot: number, [dx, dy]: Position) {
    const [x, y] = sites[slot];
    moveMedoid(slot, [x, y], ([px, py]) => (px - x) * dx + (py - y) * dy > 0);
  }

  const movePoint = (row: number, to: Position) =>
    change?.({ data: updateRow(table, row, plane.cellsAt(to)), start: numbered(input.start) });
</script>

<!-- Manhattan borders are not those of a Voronoi diagram. -->
<Territories {map} sites={metric === 'euclidean' || isLine ? sites : []} />
<Axes {...namedAxes(plane)} />

{#each range(detailed ? medoids.length : 0) as slot (slot)}
  <path
    d={routes
      .filter((_, row) => clusters[row] === slot)
      .map(polyline)
      .join('')}
    fill="none"
    stroke={colour(slot)}
    stroke-width={rows.length > MAX_NAMED ? 1.6 : 2.6}
    opacity="0.4"
  />
{/each}

{#each left as row, slot (slot)}
  {#if row !== medoids[slot]}
    <g stroke={colour(slot)} stroke-width="2.5">
      <path d={polyline([rows[row], shown.current[slot]])} stroke-dasharray="4 5" />
      <circle cx={short(rows[row][0])} cy={short(rows[row][1])} r={radius + 4} fill={SURFACE} />
    </g>
  {/if}
{/each}

{#if step.kind === 'compare'}
  {const mean = $derived(map.place(frame.run.result.means.centres[step.slot]))}
  <path d={polyline([sites[step.slot], mean])} stroke={NOW_STRONG} stroke-width="7" stroke-linecap="round" />
  <Cross at={mean} now />
{/if}

<PointEditor
  {box}
  positions={rows}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={change && detailed ? movePoint : undefined}
>
  <Points positions={rows} classOf={(row) => clusters[row]} {radius} />
</PointEditor>

{#each shown.current as [x, y], slot (slot)}
  {#if drop}<path d="M{short(x)} {short(y)}v{drop}" stroke={colour(slot)} stroke-width="2" />{/if}
  <Handle
    at={[x, y + drop]}
    name="Medoid {letter(slot)}, on {table.noun[0]} {rowName(table, medoids[slot])}"
    link="{centreKey(slot)} row:{medoids[slot]}"
    onmove={change && medoids.length === input.k ? (to) => moveMedoid(slot, to) : undefined}
    onnudge={(direction) => nudgeMedoid(slot, direction)}
  >
    <Centre centre={slot} radius={centreRadius} now={active.includes(slot)} />
  </Handle>
{/each}

{#if rows.length <= MAX_NAMED}
  <PointNames {table} {box} positions={rows} radiusOf={reach} lines={routes} />
{/if}
