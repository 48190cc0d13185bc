<!-- @component The rows on a sheet that stretches. After the first step, a unit is as long across as it is up. -->
<script lang="ts">
  import { extent, range } from 'd3-array';
  import { plottedFeatures, rowName } from '#lib/data/table.ts';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, LINE, MUTED, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Points from '#lib/marks/Points.svelte';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Extents from './Extents.svelte';
  import type { NormalizationModel } from './model.ts';
  import { NAME_WIDTH, placeNames } from '#lib/marks/names.ts';
  import { valuesAt } from './state.ts';

  type Props = Omit<ViewProps<NormalizationModel>, 'canvas'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const MAX_PRESSABLE = 40;

  const { input, step } = $derived(frame);
  const { table, query } = $derived(input);
  const features = $derived(plottedFeatures(table));
  const room = $derived(narrow ? inset(box, 30, 20, 28, 56) : inset(box, 62, 14, 52, 46));
  const middle = $derived([room.x + room.width / 2, room.y + room.height / 2]);

  const xs = $derived(valuesAt(frame, features[0]));
  const ys = $derived(features[1] === undefined ? xs.map(() => 0) : valuesAt(frame, features[1]));
  const [[left, right], [low, high]] = $derived([xs, ys].map((values) => extent(values) as [number, number]));
  const fitted = $derived([room.width / (right - left), room.height / (high - low)]);
  const isChart = $derived(step.kind === 'start');
  const title = $derived(
    (isChart ? 'As a chart draws them' : 'As a distance sees them') +
      (input.features.length > 2 ? `: 2 of ${input.features.length} features` : ''),
  );
  /** The drawn length of one unit, across and up. */
  const [unitX, unitY] = $derived(
    fitted.map((own) => (isChart ? own : Math.min(...fitted))).map((unit) => (Number.isFinite(unit) ? unit : 0)),
  );
  const placeAt = (row: number, [across, up]: number[]): Position => [
    middle[0] + (xs[row] - (left + right) / 2) * across,
    middle[1] - (ys[row] - (low + high) / 2) * up,
  ];
  const positions = $derived(Array.from(xs, (_, row) => placeAt(row, [unitX, unitY])));

  const size = glide(() => [(right - left) * unitX, (high - low) * unitY]);
  const [width, height] = $derived(size.current);
  const [x, y] = $derived([middle[0] - width / 2, middle[1] - height / 2]);
  const weave = $derived(
    range(5)
      .map(
        (line) =>
          `M${short(x + (width * line) / 4)} ${short(y)}v${short(height)}M${short(x)} ${short(y + (height * line) / 4)}h${short(width)}`,
      )
      .join(''),
  );

  const neighbour = $derived(step.kind === 'nearest' ? step.neighbour : undefined);
  const former = $derived(neighbour && frame.all('nearest')[0].neighbour.row);
  const named = $derived([...new Set([query, neighbour?.row ?? query, former ?? query])]);
  const ends = glide(() => [positions[query], positions[neighbour?.row ?? query]]);
  /** With further features, nearness on the sheet is not nearness. */
  const reach = glide(() => (neighbour && input.features.length <= 2 ? neighbour.distance * unitX : 0));

  const bounds = $derived.by(() => {
    const [across, up] = [(right - left) * unitX, (high - low) * unitY];
    // Names keep clear of the values that are written to the left of the sheet and below it.
    const [x, y] = [middle[0] - across / 2 - 9, room.y - 9];
    return { x, y, width: box.x + box.width + 8 - x, height: middle[1] + up / 2 + 11 - y };
  });
  /** Where the chart had each point, while the cloud lies flat. */
  const shadows = $derived(
    isChart || frame.latest('scale') || table.rowCount > MAX_PRESSABLE || !Number.isFinite(fitted[0] * fitted[1])
      ? []
      : positions.map((position, row) => [placeAt(row, fitted), position]),
  );
  const isFlat = $derived(shadows.length > 0);

  const names = $derived.by(() => {
    const titles = named.map((row) => ({ row, text: rowTitle(table, row) }));
    if (!isFlat || titles.length !== 2) return placeNames(titles, positions, bounds);
    // Two points on one line may be very close, so their names stand side by side above them, in the same order.
    titles.sort((a, b) => xs[a.row] - xs[b.row]);
    const widths = titles.map(({ text }) => Math.min(NAME_WIDTH, textWidth(text, 13, true)) + 10);
    const between = (positions[titles[0].row][0] + positions[titles[1].row][0]) / 2;
    const join = clamp(between, bounds.x + widths[0], bounds.x + bounds.width - widths[1]);
    return titles.map((title, side) => ({
      ...title,
      x: join + (side - 0.5) * widths[side],
      y: positions[title.row][1] - 18,
    }));
  });
</script>

<Label x={box.x + box.width / 2} y={box.y + 10} text={title} anchor="middle" size={narrow ? 13 : 15} bold />
<path d={shadows.map(polyline).join('')} stroke={LINE} />
<path d={shadows.map(([at]) => shapePath(-1, 3.5, ...at)).join('')} fill={SURFACE} stroke={FAINT} />
<rect x={short(x - 9)} y={short(y - 9)} width={short(width + 18)} height={short(height + 18)} rx="9" fill={WASH} />
<path d={weave} stroke={LINE} />
<Clip box={inset(room, -9)}>
  <circle
    cx={short(ends.current[0][0])}
    cy={short(ends.current[0][1])}
    r={short(reach.current)}
    fill={NOW}
    fill-opacity="0.6"
    stroke={NOW_STRONG}
  />
</Clip>

<Extents
  {frame}
  {box}
  {room}
  {narrow}
  {isFlat}
  sheet={{ x, y, width, height }}
  across={[left, right]}
  up={[low, high]}
/>

<path d={polyline(ends.current)} stroke={INK} stroke-width="2" />
<Points {positions} classOf={() => -1} radius={narrow ? 4.5 : 5.5} />
{#each named as row (row)}
  <Travel x={positions[row][0]} y={positions[row][1]} link="row:{row}">
    {const isFormer = $derived(row !== query && row !== neighbour?.row)}
    <circle
      r={narrow ? 5.5 : 7}
      fill={row === query ? INK : isFormer ? FAINT : NOW_STRONG}
      stroke={row === query ? SURFACE : INK}
      stroke-width="1.5"
    />
  </Travel>
{/each}
{#each names as name (name.row)}
  <Travel x={name.x} y={name.y} link="row:{name.row}">
    {const isLive = $derived(name.row === query || name.row === neighbour?.row)}
    <Label text={name.text} anchor="middle" fill={isLive ? INK : MUTED} bold={isLive} halo maxWidth={NAME_WIDTH} />
  </Travel>
{/each}
{#if change && table.rowCount <= MAX_PRESSABLE}
  {#each positions as [cx, cy], row (row)}
    <Pressable name="Follow {rowName(table, row)}" onpress={() => change({ follow: row + 1 })} link="row:{row}">
      <circle cx={short(cx)} cy={short(cy)} r="12" fill="transparent" />
    </Pressable>
  {/each}
{/if}
