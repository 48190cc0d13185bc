<!-- @component A line for each row, which sorts itself, is measured from the mean, and then joins its subgroup. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { updateRow } from '#lib/data/edit.ts';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { liftsOf } from '#lib/marks/dot-plot.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { MAX_DOTS, ORDER_TONE, OUTLIER_TONE, isSetAside, ranksInUse, SUM_TONE } from './looks.ts';
  import type { BoxPlotModel } from './model.ts';

  type Props = Pick<ViewProps<BoxPlotModel>, 'frame' | 'change'> & { x: Scale; box: Box; gutter: number };
  let { frame, change, x, box, gutter }: Props = $props();

  const { table, column, rows, groups } = $derived(frame.input);
  const { mean, outliers } = $derived(frame.run.result);
  const written = $derived(rows.toSorted((a, b) => a - b));
  const order = $derived(frame.reached('sort') ? rows : written);
  const pitch = $derived(box.height / rows.length);
  const isGrouped = $derived(frame.reached('groups'));
  const isNamed = $derived(pitch >= 16 && !isGrouped);
  const isCrowd = $derived(rows.length > MAX_DOTS);
  const isSquaring = $derived(frame.step.kind === 'deviation' || frame.step.kind === 'variance');
  const radius = $derived(isGrouped || isSquaring ? (box.width < 400 ? 4 : 5.5) : clamp(0.34 * pitch, 3.5, 10));
  const hasMean = $derived(frame.reached('mean'));
  const inUse = $derived(ranksInUse(frame));
  const xOf = (row: number) => x(column.values[row]);

  function heightOf(row: number): number {
    if (!isGrouped) return box.y + (order.indexOf(row) + 0.5) * pitch;
    const group = groups.findIndex((each) => each.rows.includes(row));
    const [members, lane] = [groups[group].rows, box.height / groups.length];
    const lifts = liftsOf(members.map(xOf), 2 * radius, 0.16 * lane);
    return box.y + (group + (frame.reached('compare') ? 0.84 : 0.58)) * lane - lifts[members.indexOf(row)];
  }

  function fillOf(row: number): string {
    if (isGrouped) return colour(groups.findIndex((each) => each.rows.includes(row)));
    return frame.reached('whiskers') && outliers.includes(rows.indexOf(row)) ? colour(OUTLIER_TONE) : stem;
  }

  const places = glide(() => (isCrowd ? [] : written.map((row) => [xOf(row), heightOf(row)])));
  const root = glide(() => (hasMean ? x(mean) : box.x));
  const stem = $derived(colour(hasMean ? SUM_TONE : ORDER_TONE));

  /** A crowd is drawn from evenly spaced rows, its ends included. */
  const crowd = glide(() =>
    range(isCrowd ? 120 : 0).map((at) => xOf(order[Math.round((at * (rows.length - 1)) / 119)])),
  );
  const outline = $derived(crowd.current.map((at, index) => [at, box.y + (index * box.height) / 119] as const));
</script>

{#if isCrowd && !isGrouped}
  <path
    d={polyline([[root.current, box.y], ...outline, [root.current, box.y + box.height]])}
    fill={stem}
    opacity="0.2"
  />
  <path d={polyline(outline)} fill="none" stroke={INK} stroke-width="1.5" stroke-linejoin="round" />
{/if}
{#if !isNamed && !isGrouped}
  {#each frame.reached('sort') ? ['least', 'most'] : ['first', 'last'] as text, end (end)}
    <Label x={box.x - 8} y={box.y + 8 + end * (box.height - 16)} {text} anchor="end" fill={MUTED} />
  {/each}
{/if}
{#each places.current as [across, up], at (written[at])}
  {const row = $derived(written[at])}
  {const isNow = $derived(inUse.includes(rows.indexOf(row)))}
  {const isAside = $derived(isSetAside(frame, rows.indexOf(row)))}
  {#if !isGrouped}
    <path
      d="M{short(root.current)} {short(up)}H{short(across)}"
      stroke={isNow ? NOW_STRONG : isAside ? FAINT : stem}
      stroke-width={isSquaring ? 3 : short(clamp(0.44 * pitch, 2, 15))}
      stroke-linecap="butt"
      opacity={isNow ? 0.8 : 0.3}
    />
  {/if}
  {#if isNamed}
    {const text = $derived(formatValue(column.values[row]))}
    {const room = $derived(textWidth(text) + radius + 6)}
    {const isLeft = $derived(across + room > box.x + box.width + 8 || (across < root.current && across - room > box.x))}
    <Label
      x={box.x - 8}
      y={up}
      text={rowTitle(table, row)}
      anchor="end"
      fill={isNow ? INK : MUTED}
      bold={isNow}
      maxWidth={gutter - 10}
      link="row:{row}"
    />
    {#if isNow || !isSquaring}
      <Label
        x={across + (isLeft ? -1 : 1) * (radius + 6)}
        y={up}
        {text}
        anchor={isLeft ? 'end' : 'start'}
        bold={isNow}
        halo={!hasMean}
      />
    {/if}
  {/if}
  <Handle
    at={[across, up]}
    name="{rowTitle(table, row)}, {formatValue(column.values[row])}"
    link="row:{row}"
    reach={short(clamp(pitch - radius, radius + 2, 19))}
    stride={box.width / 30}
    onmove={change && (([to]) => change({ data: updateRow(table, row, { [column.name]: x.snap(to) }) }))}
  >
    <circle
      r={short(radius)}
      fill={isAside ? FAINT : fillOf(row)}
      stroke={isNow ? NOW_STRONG : SURFACE}
      stroke-width={isNow ? 3 : 1}
    />
  </Handle>
{/each}
