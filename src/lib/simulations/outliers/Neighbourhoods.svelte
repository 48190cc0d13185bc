<!-- @component The rows with their neighbourhoods. It closes in on whichever row is being worked out. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { updateRow } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { route } from '#lib/marks/cluster-plane.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import Points from '#lib/marks/Points.svelte';
  import { reachPath } from '#lib/marks/reach.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { NAME_WIDTH, placeNames } from '#lib/marks/names.ts';
  import { cameraOf, radiiOf } from './camera.ts';
  import type { OutliersModel } from './model.ts';
  import { flaggedRows, knownRows, rowAt, TONES } from './state.ts';

  type Props = Omit<ViewProps<OutliersModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const MAX_DISCS = 40;
  const MAX_SPOKES = 50;

  const { input, step } = $derived(frame);
  const { table, metric } = $derived(input);
  const scores = $derived(frame.run.result);
  const { plane, isClose } = $derived(cameraOf(frame, box));
  const rows = $derived(range(table.rowCount));
  const positions = $derived(rows.map(plane.placeRow));
  const row = $derived(rowAt(frame));
  const isWorking = $derived('row' in step);
  const near = $derived(isWorking ? scores.neighbourhoods[row].rows.slice(0, MAX_SPOKES) : []);
  const measure = $derived('measure' in step ? step.measure : step.kind === 'start' ? 'distance' : step.kind);
  const flagged = $derived(step.kind === 'rank' ? flaggedRows(frame, measure) : []);

  /** In a crowd, only the highest scores keep their marks. */
  const drawn = $derived.by(() => {
    if (rows.length <= MAX_DISCS) return rows;
    const order = frame.end.all('rank')[measure === 'factor' ? 1 : 0].order;
    return [...new Set([row, ...(isWorking ? near.slice(0, 12) : step.kind === 'start' ? [] : order.slice(0, 12))])];
  });
  const measured = $derived(knownRows(frame, 'distance'));
  const greatest = (values: number[]) => max(values.filter(Number.isFinite)) || 1;
  const [densest, oddest] = $derived([greatest(scores.density), Math.max(greatest(scores.factor), 3)]);
  const hasHalos = $derived(measure === 'factor' && !isWorking);
  const seed = $derived(narrow ? 7 : 11);
  const haloOf = (each: number) => (hasHalos ? (narrow ? 16 : 26) * Math.min(scores.factor[each] / oddest, 1) + 3 : 0);
  const marks = glide(() =>
    Object.fromEntries(
      drawn.map((each) => {
        const radii = measured.has(each) ? radiiOf(frame, plane, each) : [seed, seed];
        return [each, { at: positions[each], radii, halo: haloOf(each) }];
      }),
    ),
  );
  const disc = (each: number) => reachPath(metric, marks.current[each].at, marks.current[each].radii);
  const isLit = (each: number) => !isWorking || (measure !== 'distance' && near.includes(each));
  const discColour = $derived(colour(measure === 'distance' ? TONES.distance : TONES.density));
  const shade = (each: number) =>
    measure === 'distance' || isWorking ? 0.07 : 0.35 * Math.min(scores.density[each] / densest, 1) ** 1.5;
  const spokes = glide(() => near.map((other) => route(positions[row], positions[other], metric)));

  const isInside = ([x, y]: Position) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  const named = $derived(
    isWorking
      ? [row, ...(narrow ? near.slice(input.k - 1, input.k) : near.slice(0, 5))]
      : [
          ...new Set([
            ...flagged,
            row,
            ...(step.kind === 'start' && rows.length <= MAX_DISCS ? rows.filter(isApart) : []),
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
          clearance: Math.max(haloOf(each) - 6, step.kind === 'start' ? seed - 6 : 0),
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
  const follow = (each: number) => change!({ follow: each + 1 }, isWorking ? `${measure}.${each + 1}` : undefined);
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
    {#if isWorking}<path d={disc(row)} fill={NOW} fill-opacity="0.55" stroke={NOW_STRONG} stroke-width="2.5" />{/if}
    {#each drawn.filter((each) => (isWorking ? each !== row : !hasHalos)) as each (each)}
      <path
        d={disc(each)}
        fill={isLit(each) ? discColour : 'none'}
        fill-opacity={short(shade(each))}
        stroke={isLit(each) ? discColour : FAINT}
        stroke-opacity={flagged.includes(each) || (isWorking && isLit(each)) ? 1 : 0.4}
        stroke-width={flagged.includes(each) ? 2.5 : 1}
      />
    {/each}
    {#each hasHalos ? drawn : [] as each (each)}
      <path
        d={shapePath(-1, marks.current[each].halo, ...marks.current[each].at)}
        fill={colour(TONES.factor)}
        fill-opacity="0.2"
        stroke={colour(TONES.factor)}
        stroke-width={flagged.includes(each) ? 2.5 : 0.6}
      />
    {/each}
    <path d={spokes.current.map(polyline).join('')} fill="none" stroke={INK} stroke-width="1.5" />
    <Points
      {positions}
      classOf={() => -1}
      faded={(each) => isWorking && each !== row && !near.includes(each)}
      radius={(narrow ? 3.2 : 4.2) * (isClose ? 1.4 : 1)}
    />
    {#each new Set([row, ...flagged]) as each (each)}
      <Travel x={positions[each][0]} y={positions[each][1]} link="row:{each}">
        <circle
          r={narrow ? 5 : 6.5}
          fill={flagged.includes(each) ? colour(TONES[measure]) : INK}
          stroke={SURFACE}
          stroke-width="1.5"
        />
      </Travel>
    {/each}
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
