<!-- @component One feature's ruler, and the threads along which its values travel to the new scale. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { axisOf, updateRow } from '#lib/data/edit.ts';
  import { rowName } from '#lib/data/table.ts';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Scale } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import Token from '#lib/marks/Token.svelte';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { NormalizationModel } from './model.ts';
  import { rowAt, scaledCount } from './state.ts';

  type Props = Omit<ViewProps<NormalizationModel>, 'canvas'> & {
    box: Box;
    narrow: boolean;
    feature: number;
    isActive: boolean;
    to: Scale;
    fromY: number;
    toY: number;
  };
  let { frame, change, box, narrow, feature, isActive, to, fromY, toY }: Props = $props();

  const MAX_THREADS = 60;
  const stage = getStage();

  const { input, step, run } = $derived(frame);
  const column = $derived(input.features[feature]);
  const from = $derived(planeOf(inset(box, 0, 8), axisOf(column), [0, 1]).x);
  const outward = $derived(Math.sign(fromY - toY));
  const starts = $derived(Array.from(column.values, (value): Position => [from(value), fromY]));
  const ends = $derived(Array.from(run.result[feature], (value): Position => [to(value), toY + 5 * outward]));
  const done = $derived(scaledCount(frame, feature));
  const fit = $derived(frame.end.all('fit')[feature]);
  const scale = $derived(frame.end.all('scale')[feature]);
  const row = $derived(isActive ? rowAt(frame) : input.query);
  const isNow = $derived(isActive && step.kind !== 'fit');

  const thread = (at: number) => polyline([starts[at], ends[at]]);
  const threads = $derived(
    range(0, done, Math.ceil(starts.length / MAX_THREADS))
      .map(thread)
      .join(''),
  );
  const sheet = $derived<Position[]>([
    [from(fit.low), fromY],
    [from(fit.high), fromY],
    [to(scale.high), toY],
    [to(scale.low), toY],
  ]);
  /** The mean and one standard deviation either side, where they lie among the values. */
  const guides = $derived(
    input.method.startsWith('zScore') && !fit.noSpread && frame.reached(fit.id)
      ? [-1, 0, 1].filter((z) => z >= scale.low && z <= scale.high)
      : [],
  );

  const fits = (tick: number) =>
    Math.abs(from(tick) - box.x - box.width / 2) + textWidth(formatValue(tick)) / 2 < box.width / 2 + 8;
  const tickRoom = $derived(30 + Math.max(...from.ticks(4).map((tick) => textWidth(formatValue(tick)))));
  const reading = $derived.by(() => {
    const change = formatValue(column.values[row]) + (row < done ? ` → ${stage.format(run.result[feature][row])}` : '');
    return firstFitting([`${rowTitle(input.table, row)}: ${change}`], box.width * 0.65, 15, true) || change;
  });
  const titleY = $derived(fromY + outward * (narrow ? 31 : 42));
  const move = ([x]: Position) => change!({ data: updateRow(input.table, row, { [column.name]: from.snap(x) }) });
</script>

<path
  d="{polyline(sheet)}Z"
  fill={frame.reached(fit.id) ? tint(feature) : 'none'}
  stroke={frame.reached(fit.id) ? colour(feature) : FAINT}
  stroke-dasharray={frame.reached(fit.id) ? undefined : '3 4'}
  stroke-opacity="0.7"
/>
<path d={threads} stroke={colour(feature)} stroke-opacity="0.4" />
{#each guides as z (z)}
  <path
    d={polyline([
      [from(fit.origin + z * fit.unit), fromY],
      [to(z), toY],
    ])}
    stroke={colour(feature)}
    stroke-width={z ? 1.5 : 2.5}
    stroke-dasharray={z ? '4 4' : undefined}
  />
  {#if z === 0 && !narrow}
    <Label
      x={(from(fit.origin) + to(0)) / 2}
      y={(fromY + toY) / 2}
      text="mean"
      anchor="middle"
      fill={colour(feature)}
      bold
      halo
    />
  {/if}
{/each}
<path d="M{box.x} {short(fromY)}h{box.width}" stroke={MUTED} />
{#each from.ticks(Math.max(2, box.width / tickRoom / 1.3)).filter(fits) as tick (tick)}
  <path d="M{short(from(tick))} {short(fromY)}v{outward * 7}" stroke={MUTED} />
  <Label
    x={from(tick)}
    y={fromY + outward * (narrow ? 16 : 20)}
    text={formatValue(tick)}
    anchor="middle"
    fill={MUTED}
  />
{/each}
<Label
  x={box.x}
  y={titleY}
  text={column.name}
  fill={colour(feature)}
  size={narrow ? 13 : 15}
  bold
  maxWidth={box.width - textWidth(reading, 15, true) - 10}
/>
<Label
  x={box.x + box.width}
  y={titleY}
  text={reading}
  anchor="end"
  size={narrow ? 13 : 15}
  bold={isNow}
  link="row:{row}"
/>

{#if done > 0}<Points positions={starts} classOf={() => feature} faded={() => true} radius={4.5} />{/if}
{#if row < done}<path d={thread(row)} stroke={isNow ? NOW_STRONG : INK} stroke-width={isNow ? 4 : 1.5} />{/if}
<Points
  positions={starts.map((start, at) => (at < done ? ends[at] : start))}
  classOf={() => feature}
  radius={narrow ? 4.5 : 5}
/>
<Handle at={starts[row]} name="{column.name} of {rowName(input.table, row)}" onmove={change && move} link="row:{row}">
  <Token index={feature} radius={narrow ? 5.5 : 7} now={isNow} />
</Handle>
