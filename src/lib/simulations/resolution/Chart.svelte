<!-- @component The series at this resolution. Each reading slides to its block's mean, and leaves a speck where it was. -->
<script lang="ts">
  import { range } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { READINGS_A_DAY, tideAt } from './data.ts';
  import { spanOf } from './explain.ts';
  import type { ResolutionFrame } from './model.ts';
  import { domainAt, filledBelow, levelsAt, skyline } from './skyline.ts';

  let { frame, box, size }: { frame: ResolutionFrame; box: Box; size: number } = $props();

  const MAX_SPECKS = 2000;

  const { step, input } = $derived(frame);
  const { series, isHarbour, showsTide } = $derived(input);
  const { length } = $derived(series.values);
  const domain = glide(() => domainAt(frame, step));
  const plane = $derived(planeOf(box, [0, length], domain.current));
  const levels = glide(() => levelsAt(step, length));
  const blockSize = glide(() => step.size);
  const block = $derived({ ...box, width: short(plane.x(blockSize.current) - box.x) });
  const line = $derived(skyline(box, levels.current.map(plane.y)));
  const specks = $derived(
    range(0, length, Math.ceil(length / MAX_SPECKS)).map(
      (row) => `M${Math.round(plane.x(row + 0.5))} ${Math.round(plane.y(series.values[row]))}h0`,
    ),
  );
  const title = $derived(
    `${step.size === 1 ? 'every' : 'means of'} ${isHarbour ? spanOf(input, step.size) : step.size === 1 ? input.table.noun[0] : step.size}`,
  );
</script>

<Clip {box}>
  <rect {...box} fill={WASH} opacity="0.5" />
  {#if step.size > 1}<rect {...block} fill={NOW} fill-opacity="0.6" />{/if}
  {#if step.size > 1}<path d={filledBelow(line, box)} fill={SURFACE} />{/if}
  <path d={filledBelow(line, box)} fill={colour(0)} fill-opacity="0.2" />
  {#if step.size > 1}
    <rect {...block} rx="2" fill="none" stroke={NOW_STRONG} stroke-width="2" data-link="block" />
    <path
      d={specks.join('')}
      stroke={FAINT}
      stroke-width={length < 100 ? 8 : size > 12 ? 3 : 2}
      stroke-linecap="round"
    />
  {/if}
  <path
    d={line}
    fill="none"
    stroke={colour(0)}
    stroke-width={short(Math.min(3, 0.6 + (box.width / step.means.length) * 0.3))}
    stroke-linejoin="round"
  />
  {#if showsTide}
    <path
      d={polyline(range(0, length + 1, 6).map((row) => [plane.x(row), plane.y(tideAt(row))]))}
      fill="none"
      stroke={colour(1)}
      stroke-width="2.5"
      stroke-dasharray="7 4"
    />
  {/if}
</Clip>
<Axes
  {plane}
  yTitle={series.name}
  xTicks={isHarbour ? range(READINGS_A_DAY / 2, length, READINGS_A_DAY) : undefined}
  formatX={isHarbour ? (row) => `day ${Math.ceil(row / READINGS_A_DAY)}` : undefined}
/>
{#if isHarbour}
  <path
    d={range(0, length + 1, READINGS_A_DAY)
      .map((row) => `M${short(plane.x(row))} ${box.y + box.height + 3}v14`)
      .join('')}
    stroke={FAINT}
  />
{/if}
<Label
  x={box.x + box.width}
  y={box.y - 13}
  text={title}
  anchor="end"
  size={size > 12 ? 16 : 13}
  maxWidth={box.width / 2 - 8}
  bold
/>
{#if showsTide}
  <Label x={box.x + box.width - 10} y={box.y + 14} text="true tide" anchor="end" {size} fill={colour(1)} bold halo />
{/if}
