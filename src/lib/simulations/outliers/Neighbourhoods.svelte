<!-- @component The rows with their neighbourhoods. It closes in on whichever row is being worked out. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { updateRow } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';

  import Label from '#lib/marks/Label.svelte';
  import { MUTED, WASH } from '#lib/marks/palette.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import { firstFitting } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { NAME_WIDTH, placeNames } from '#lib/marks/names.ts';
  import type { Camera } from './camera.ts';
  import Circles from './Circles.svelte';
  import type { OutliersModel } from './model.ts';
  import { flaggedNow, MAX_DISCS, measureOf, rowAt } from './state.ts';
  import Viewfinder from './Viewfinder.svelte';

  type Props = Omit<ViewProps<OutliersModel>, 'canvas'> & { camera: Camera; lens: Camera | undefined; narrow: boolean };
  let { frame, change, camera, lens, narrow }: Props = $props();

  const { input, step } = $derived(frame);
  const { table } = $derived(input);
  const scores = $derived(frame.run.result);
  const { box, plane, isClose } = $derived(camera);
  const rows = $derived(range(table.rowCount));
  const positions = $derived(rows.map(plane.placeRow));
  const row = $derived(rowAt(frame));
  const isWorking = $derived('row' in step);
  const near = $derived(isWorking ? scores.neighbourhoods[row].rows : []);
  const flagged = $derived(flaggedNow(frame));

  const isInside = ([x, y]: Position) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  const named = $derived(
    isWorking
      ? [row, ...(narrow ? near.slice(input.k - 1, input.k) : near.slice(0, 5))]
      : [
          ...new Set([
            ...flagged,
            row,
            ...(step.kind !== 'rank' && rows.length <= MAX_DISCS ? rows.filter(isApart) : []),
          ]),
        ],
  );
  function isApart(each: number): boolean {
    const [x, y] = positions[each];
    return positions.every(([px, py], other) => other === each || Math.hypot(px - x, py - y) > (narrow ? 32 : 42));
  }
  const alongSpoke = (other: number) =>
    range(0, 1, 0.1).map((along): Position => {
      const [[x, y], [toX, toY]] = [positions[row], positions[other]];
      return [x + along * (toX - x), y + along * (toY - y)];
    });
  /** A factor compares densities, so they are written on the map. */
  function nameOf(each: number): string {
    const name = rowTitle(table, each);
    if (step.kind !== 'factor' || scores.density[each] === Infinity) return name;
    const density = formatValue(+scores.density[each].toPrecision(2));
    return firstFitting([`${name}: ${density}`], NAME_WIDTH, 13, true) || name;
  }
  const names = $derived(
    placeNames(
      named
        .filter((each) => isInside(positions[each]))
        .map((each) => ({
          row: each,
          text: nameOf(each),
          clearance: (narrow ? 0 : 3) + (input.columns.length > 2 && flagged.includes(each) ? 10 : 0),
        })),
      [...positions, ...near.slice(0, 5).flatMap(alongSpoke)],
      inset(box, 0, 0, 0, -3),
    ),
  );
  const note = $derived(
    [input.columns.length > 2 && `2 of ${input.columns.length} features`, isClose && 'close-up']
      .filter(Boolean)
      .join(', '),
  );

  /** A close-up follows its row, so a point dragged there would run from the pointer. */
  const move = (each: number, to: Position) => !isClose && change!({ data: updateRow(table, each, plane.cellsAt(to)) });
  const follow = (each: number) =>
    change!({ follow: each + 1 }, isWorking ? `${measureOf(frame)}.${each + 1}` : undefined);
</script>

<rect x={box.x} y={box.y} width={box.width} height={box.height} rx="8" fill={WASH} fill-opacity="0.6" />
<Axes
  plane={{ ...plane, box }}
  xTitle={plane.names[0]}
  yTitle={plane.names[1]}
  yTicks={plane.names[1] ? undefined : []}
/>
{#if note}<Label
    x={box.x + box.width}
    y={box.y - 13}
    text={note}
    anchor="end"
    fill={MUTED}
    maxWidth={box.width / 2 - 6}
  />{/if}
<PointEditor {box} {positions} nameOf={(each) => rowTitle(table, each)} onmove={change && move} onrelabel={follow}>
  <Clip {box}>
    <Circles {frame} {plane} radius={(narrow ? 3.4 : 5.2) * (isClose ? 1.45 : 1)} tied={isWorking} />
    {#if lens?.isClose}<Viewfinder on={camera} of={lens} />{/if}
  </Clip>
  {#each names as name (name.row)}
    <Travel x={name.x} y={name.y} link="row:{name.row}">
      <Label
        text={name.text}
        anchor="middle"
        bold={name.row === row || flagged.includes(name.row)}
        halo
        maxWidth={NAME_WIDTH}
      />
    </Travel>
  {/each}
</PointEditor>
