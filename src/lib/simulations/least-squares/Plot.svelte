<!-- @component The points, the line and whatever the step measures between them. -->
<script lang="ts">
  import { addRow, axisOf, removeRow, updateRow } from '#lib/data/edit.ts';
  import { numericFeaturesOf, rowName } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Cross from '#lib/marks/Cross.svelte';
  import { FAINT, LINE, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { Table } from '#lib/data/table.ts';
  import Deviations from './Deviations.svelte';
  import Grips from './Grips.svelte';
  import type { LineModel } from './model.ts';
  import Reading from './Reading.svelte';
  import Rule from './Rule.svelte';
  import Squares from './Squares.svelte';
  import { lineOnShow, missesOnShow, someRows } from './state.ts';
  import { isSolving } from './sums.ts';
  import { TONES } from './tones.ts';

  let { frame, box, change }: Omit<ViewProps<LineModel>, 'canvas'> & { box: Box } = $props();

  const { step, input, run } = $derived(frame);
  const { table, raw, held, guess, query } = $derived(input);
  const fit = $derived(run.result);
  const isFitting = $derived(frame.reached('guess'));
  const isMeasuring = $derived(frame.reached('means') && !frame.reached('slope'));

  const axes = $derived(isFitting ? input : raw);
  const plane = $derived(planeOf(box, axisOf(axes.x), axisOf(axes.y)));
  const placed = ({ x, y }: typeof raw) =>
    Array.from(x.values, (value, row): Position => [plane.x(value), plane.y(y.values[row])]);
  const source = $derived(step.kind === 'alone' ? raw : input);
  const positions = $derived(placed(source));
  const centre: Position = $derived([plane.x(fit.line.centre[0]), plane.y(fit.line.centre[1])]);
  const now = $derived('row' in step ? step.row : undefined);
  const line = $derived(lineOnShow(frame));
  const misses = $derived(missesOnShow(frame));
  const rising = $derived((step.kind === 'guess' ? guess : fit.best).slope >= 0);
  const suffix = $derived(held.length > 0 && step.kind !== 'alone' ? ', adjusted' : '');

  const canMove = $derived(change && held.length === 0 && numericFeaturesOf(table).includes(raw.x));
  const cellsAt = ([x, y]: Position) => ({ [raw.x.name]: plane.x.snap(x), [raw.y.name]: plane.y.snap(y) });
  const edit = (data: Table) =>
    change!({ data, line: [[guess.intercept, guess.slope]], query: query === undefined ? [] : [[query]] });
</script>

<rect x={box.x} y={box.y} width={box.width} height={box.height} rx="8" fill="none" stroke={LINE} />
<Axes {plane} xTitle={raw.x.name + suffix} yTitle={raw.y.name + (box.width > 350 ? suffix : '')} />
<PointEditor
  {box}
  {positions}
  nameOf={(row) => `${table.noun[0]} ${rowName(table, row)}`}
  onmove={canMove ? (row, to) => edit(updateRow(table, row, cellsAt(to))) : undefined}
  onadd={table.columns.length === 2 ? (at) => edit(addRow(table, cellsAt(at))) : undefined}
  onremove={table.rowCount > 3 ? (row) => edit(removeRow(table, row)) : undefined}
>
  <Clip {box}>
    {#if isMeasuring}
      <path
        d="M{box.x} {short(centre[1])}h{box.width}M{short(centre[0])} {box.y}v{box.height}"
        stroke={MUTED}
        stroke-dasharray="4 4"
      />
      <Deviations {frame} {positions} {centre} {now} />
    {/if}
    {#if step.kind === 'r-squared'}
      <Squares {plane} {positions} {...fit.misses.mean} count={table.rowCount} tone={TONES.mean} {rising} hollow />
      <Rule {plane} line={{ intercept: fit.line.centre[1], slope: 0 }} tone={TONES.mean} faint />
    {:else if step.kind === 'leverage'}
      <Rule {plane} line={step.without} tone={TONES.unseen} dashed />
    {:else if step.kind === 'pooled'}
      {#each someRows(table.rowCount, 20) as row (row)}<Rule
          {plane}
          line={step.lines[row]}
          tone={TONES.unseen}
          faint
        />{/each}
    {:else if step.kind === 'hold'}
      {const before = $derived(placed(raw))}
      <path
        d={someRows(table.rowCount, 80)
          .map((row) => polyline([before[row], positions[row]]))
          .join('')}
        stroke={FAINT}
        stroke-width="1.5"
      />
      {#each someRows(table.rowCount, 80) as row (row)}
        <circle r="4" transform={translate(...before[row])} fill={FAINT} />
      {/each}
    {:else if step.kind === 'alone'}
      <Rule {plane} line={step.line} tone={TONES.best} />
    {:else if step.kind === 'slope' || step.kind === 'intercept' || step.kind === 'sse'}
      <Rule {plane} line={guess} tone={TONES.guess} faint dashed />
    {/if}
    {#if misses}<Squares {plane} {positions} {...misses} {rising} {now} />{/if}
    {#if isFitting && step.kind !== 'pooled'}
      <Rule {plane} {line} tone={line.tone} faint={isMeasuring} band={step.kind === 'rmse' ? step.rmse : 0} />
    {/if}
  </Clip>
  {#if now !== undefined}<circle r="12" transform={translate(...positions[now])} fill={NOW_STRONG} />{/if}
  <Points {positions} classOf={() => 0} radius={table.rowCount > 60 ? 4 : box.width > 350 ? 7 : 6} />
  {#if isSolving(frame)}<Cross at={centre} now={step.kind === 'means'} />{/if}
</PointEditor>
<Reading {frame} {plane} {change} />
{#if step.kind === 'guess'}<Grips {plane} {guess} {change} />{/if}
