<!-- @component The rows as the learner sees them with one subset of the features, and those that it gets wrong. -->
<script lang="ts">
  import { range, rank } from 'd3-array';
  import type { Trial } from '#lib/algorithms/selection/wrapper.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { InputOf } from '#lib/simulation/contract.ts';
  import type { SelectionModel } from './model.ts';
  import { changedFeature, classTotals } from './state.ts';

  interface Props {
    input: InputOf<SelectionModel>;
    trial: Trial;
    from: Trial | undefined;
    box: Box;
    narrow: boolean;
  }

  let { input, trial, from, box, narrow }: Props = $props();

  const MAX_RINGED = 150;

  const { features, classes, table } = $derived(input);
  const { subset, missed } = $derived(trial);
  /** The first feature of the subset, against the one just added or else the last. */
  const [xColumn, yColumn] = $derived.by(() => {
    const added = from && changedFeature(subset, from.subset);
    const up = subset.slice(1).find((feature) => feature === added) ?? subset.slice(1).at(-1);
    return [subset.at(0), up].map((feature) => (feature === undefined ? undefined : features[feature]));
  });
  const room = $derived(inset(box, narrow ? 23 : 26, 4, 38, 38));
  const plane = $derived(planeOf(room, xColumn ? axisOf(xColumn) : [0, 1], yColumn ? axisOf(yColumn) : [0, 1]));
  const radius = $derived(narrow ? 4.5 : 7);

  const positions = $derived.by((): Position[] => {
    const rows = range(table.rowCount);
    if (xColumn && yColumn) return rows.map((row) => [plane.x(xColumn.values[row]), plane.y(yColumn.values[row])]);
    if (xColumn) {
      // Each class has a lane, in which neighbours take turns among three heights, so that none is hidden.
      const ranks = rank(rows, (a: number, b: number) => xColumn.values[a] - xColumn.values[b] || a - b);
      const laneOf = (row: number) => plane.y(0.9 - (0.8 * (classes.codes[row] + 0.5)) / classes.levels.length);
      return rows.map((row) => [
        plane.x(xColumn.values[row]),
        laneOf(row) + ((ranks[row] % 3) - 1) * Math.min(3.2 * radius, room.height / classes.levels.length / 4),
      ]);
    }
    // With nothing to tell them apart, the rows huddle.
    const pitch = Math.min(3 * radius, (room.height * 0.42) / Math.sqrt(rows.length));
    return rows.map((row) => {
      const [reach, angle] = [pitch * Math.sqrt(row + 0.5), row * Math.PI * (3 - Math.sqrt(5))];
      return [plane.x(0.5) + reach * Math.cos(angle), plane.y(0.5) + reach * Math.sin(angle)];
    });
  });
  const isRinged = $derived(table.rowCount <= MAX_RINGED);
  const rings = glide(() => (isRinged ? positions : []));
  const wrong = $derived(new Set(missed));
  const note = $derived(subset.length > 2 ? `2 of ${subset.length} shown; ` : '');
  const tally = $derived(`${note}${missed.length} wrong${isRinged ? '' : ', in bold'}`);
  const headY = $derived(room.y - 15);
</script>

<rect x={room.x} y={room.y} width={room.width} height={short(room.height)} rx="9" fill={WASH} />
<Axes {plane} xTicks={xColumn ? undefined : []} yTicks={yColumn ? undefined : []} />
{#if yColumn}<Label
    x={box.x}
    y={headY}
    text="↑ {yColumn.name}"
    fill={MUTED}
    maxWidth={box.width - textWidth(tally) - 36}
  />{/if}
{const footY = $derived(room.y + room.height + 30)}
<Label
  x={room.x + room.width}
  y={footY}
  text={xColumn ? `${xColumn.name} →` : 'no features'}
  anchor="end"
  fill={MUTED}
  maxWidth={box.width - 180}
/>
<ClassCounts right={box.x + 160} y={footY} maxWidth={170} counts={classTotals(input)} levels={classes.levels} />
<Label x={room.x + room.width - 22} y={headY} text={tally} anchor="end" />
{#if isRinged}
  <path
    d={shapePath(-1, 7, room.x + room.width - 9, headY) +
      missed.map((row) => shapePath(-1, radius * 1.85, rings.current[row][0], rings.current[row][1])).join('')}
    fill={NOW_STRONG}
  />
{/if}
<Points {positions} classOf={(row) => classes.codes[row]} faded={(row) => !isRinged && !wrong.has(row)} {radius} />
