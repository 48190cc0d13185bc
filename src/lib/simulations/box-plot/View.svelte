<script lang="ts">
  import { axisOf } from '#lib/data/edit.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Beam from './Beam.svelte';
  import Guides from './Guides.svelte';
  import Lanes from './Lanes.svelte';
  import Ledger from './Ledger.svelte';
  import type { BoxPlotModel } from './model.ts';
  import Squares from './Squares.svelte';
  import Staircase from './Staircase.svelte';
  import Summary from './Summary.svelte';

  let { frame, canvas, change }: ViewProps<BoxPlotModel> = $props();

  const { column, groups } = $derived(frame.input);
  const [figure, ledger] = $derived(
    canvas.narrow ? [inset(canvas, 10, 12, 44, 4)] : across(inset(canvas, 18, 14, 46), ['rest', 168], 28),
  );
  const gutter = $derived((canvas.narrow ? 58 : 76) + (groups.length > 0 ? 14 : 0));
  const plane = $derived(planeOf(inset(figure, 0, 0, 0, gutter), axisOf(column), [0, 1]));
  const [stairs, lane] = $derived(
    down(plane.box, ['rest', canvas.name === 'wide' ? 44 : 34, canvas.narrow ? 36 : 42], 8),
  );
</script>

{#if frame.reached('groups')}
  <Lanes {frame} x={plane.x} box={stairs} {gutter} />
{:else if frame.reached('mean')}
  <Squares {frame} x={plane.x} box={stairs} />
{:else}
  <Guides {frame} x={plane.x} box={stairs} foot={lane.y + lane.height / 2} />
{/if}
<Summary {frame} x={plane.x} box={lane} />
<Beam {frame} {plane} />
<!-- Until they are sorted, the rows have the box plot's lane too. -->
<Staircase {frame} {change} x={plane.x} box={frame.reached('sort') ? stairs : inset(plane.box, 0, 0, 30)} {gutter} />
{#if ledger}<Ledger {frame} box={inset(ledger, -4, 0, -32)} />{/if}
