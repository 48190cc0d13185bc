<!-- @component The data under the fitted distributions, and the place being predicted. -->
<script lang="ts">
  import { extent, range } from 'd3-array';
  import { spreadOf } from '#lib/algorithms/glm/summary.ts';
  import { addRow, axisOf, removeRow, updateRow } from '#lib/data/edit.ts';
  import { numericFeaturesOf, rowName, targetOf } from '#lib/data/table.ts';
  import type { NumericColumn, Table } from '#lib/data/table.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { LANE_FILL, LANE_FLOOR } from '#lib/marks/outlook.ts';
  import type { Outlook } from '#lib/marks/outlook.ts';
  import { colour, INK, MUTED, NOW_STRONG, SURFACE, tint } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Domain } from '#lib/marks/plane.ts';
  import ResponsePlot from '#lib/marks/ResponsePlot.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { familyFor } from '#lib/simulation/glm-fields.ts';
  import type { GlmModel } from './model.ts';

  type Props = Omit<ViewProps<GlmModel>, 'canvas'> & { box: Box; outlook: Outlook };
  let { frame, box, outlook, change, asking }: Props = $props();

  const STATIONS = 5;
  const MAX_EDITED_ROWS = 400;
  const stage = getStage();

  const { input, run, step } = $derived(frame);
  const { problem, table, classes, names, along, axis, isSwitch, family, order, response } = $derived(input);
  const at = $derived(input.query[along]);
  /** A bell around small counts spills below 0, which is worth seeing. */
  const spills = $derived(family === 'gaussian' && familyFor(table) === 'poisson');
  const yAxis = $derived.by((): Domain => {
    if (classes.length > 0) return [0, classes.length];
    const [low, high] = axisOf(targetOf(table) as NumericColumn);
    return extent([low, high, spills ? -3.5 * spreadOf(problem, run.result) : low]) as [number, number];
  });
  const plane = $derived(planeOf(box, axis, yAxis));
  const { x, y } = $derived(plane);

  const pitch = $derived((axis[1] - axis[0]) / STATIONS);
  const now = $derived(isSwitch ? at : Math.floor((at - axis[0]) / pitch));
  const stations = $derived(isSwitch ? [0, 1] : range(STATIONS).map((station) => at + (station - now) * pitch));
  const onLeft = $derived(x(at) > box.x + box.width * 0.55);

  /** A low share is written above its ridge, on the side where that falls away; a high one under it, where it rises. */
  function besideBar(lane: number, share: number) {
    const [before, after] = [-30, 30].map((offset) => outlook.expected(x.invert(x(at) + offset))[lane]);
    const isAbove = share < 0.6;
    const isCramped = Math.min(x(at) - box.x, box.x + box.width - x(at)) < 55;
    const isLeft = isCramped ? onLeft : before < after === isAbove;
    return {
      x: x(at) + (isLeft ? -9 : 9),
      y: y(lane + LANE_FLOOR + share * LANE_FILL) + (isAbove ? -11 : 13),
      anchor: isLeft ? ('end' as const) : ('start' as const),
    };
  }

  const use = (data: Table) => change?.({ data, family, order, query: [[at]] });
  function cellsAt([px, py]: Position) {
    const number = family === 'poisson' ? Math.max(0, Math.round(y.snap(py))) : y.snap(py);
    const lane = clamp(Math.floor(y.invert(py) + 0.2), 0, classes.length - 1);
    return { [names[0]]: x.snap(px), [response]: classes[lane] ?? number };
  }
  const edits = $derived(
    change && names.length === 1 && numericFeaturesOf(table).length === 1 && table.rowCount <= MAX_EDITED_ROWS
      ? {
          nameOf: (row: number) => `${table.noun[0]} ${rowName(table, row)}`,
          onmove: (row: number, to: Position) => use(updateRow(table, row, cellsAt(to))),
          onadd: (to: Position) => use(addRow(table, cellsAt(to))),
          onremove: (row: number) => use(removeRow(table, row)),
        }
      : undefined,
  );
</script>

{#if spills}
  <rect
    x={box.x}
    y={short(y(0))}
    width={box.width}
    height={short(Math.max(0, box.y + box.height - y(0)))}
    fill={tint(1)}
  />
{/if}
<ResponsePlot
  {plane}
  {outlook}
  {classes}
  {stations}
  {edits}
  reach={(box.width / STATIONS) * (outlook.isCount ? 0.92 : 0.6)}
  now={step.kind === 'distribution' ? now : undefined}
  xTicks={isSwitch ? [0, 1] : undefined}
  xs={problem.columns[along]}
  ys={problem.y}
  xTitle={names.length > 1 ? `${names[along]}, others at their means` : names[0]}
  yTitle={classes.length > 0 ? `P(${response})` : response}
/>
{#if spills}<Label
    x={box.x + box.width - 6}
    y={box.y + box.height - 11}
    text="below 0: impossible"
    anchor="end"
    fill={colour(1)}
  />{/if}

{#if 'z' in step}
  <path d="M{short(x(at))} {box.y}v{box.height}" stroke={MUTED} stroke-dasharray="3 4" />
  {#if step.kind === 'distribution' && classes.length > 0}
    {#each step.expected as share, lane (lane)}
      <path
        d="M{short(x(at))} {short(y(lane + LANE_FLOOR))}V{short(y(lane + LANE_FLOOR + share * LANE_FILL))}"
        stroke={NOW_STRONG}
        stroke-width="9"
        stroke-linecap="butt"
      />
      <Label {...besideBar(lane, share)} text={stage.format(share)} bold halo />
    {/each}
  {/if}
  {const isOnCurve = $derived(classes.length === 0 && step.kind !== 'line')}
  {#if isOnCurve}
    <Label
      x={x(at) + (onLeft ? -8 : 8)}
      y={box.y + 14}
      text="mean {stage.format(step.expected[0])}"
      anchor={onLeft ? 'end' : 'start'}
      size={15}
      bold
      halo
    />
  {/if}
  <Handle
    at={[x(at), isOnCurve ? y(clamp(step.expected[0], ...yAxis)) : box.y + 4]}
    name="The place to predict at"
    onmove={change && !asking ? ([to]) => change({ query: [[x.snap(to)]] }) : undefined}
  >
    {#if step.kind === 'link'}<circle r="11" fill={NOW_STRONG} />{/if}
    <circle r="6" fill={SURFACE} stroke={INK} stroke-width="2.5" />
  </Handle>
{/if}
