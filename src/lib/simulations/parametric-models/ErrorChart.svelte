<!-- @component Each model's test error against the number of rows, which doubles from one place to the next. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import type { ParametricFrame } from './model.ts';
  import { NAMES, roundOf } from './rivals.ts';

  interface Props {
    frame: ParametricFrame;
    box: Box;
    narrow: boolean;
    choose: ((size: number) => void) | undefined;
  }

  let { frame, box, narrow, choose }: Props = $props();

  const stage = getStage();
  const { step, input, run } = $derived(frame);
  const { sizes, noun } = $derived(input);
  const size = $derived(narrow ? 12 : 14);

  /** The readings stand above a tall chart, and beside a low one. */
  const tall = $derived(box.height > box.width);
  const readingsWidth = $derived(narrow ? 104 : 150);
  const pitch = $derived(narrow ? 19 : 24);
  const readings = $derived(
    tall ? { x: box.x + 38, width: box.width - 38 } : { x: box.x + box.width - readingsWidth, width: readingsWidth },
  );
  const area = $derived(
    tall ? inset(box, 4 * pitch + 14, 0, 38, 38) : inset(box, 8, readingsWidth + (narrow ? 12 : 30), 20, 32),
  );

  const worst = $derived(max(run.result, ({ entries }) => max(entries, ({ error }) => error))! || 1);
  const plane = $derived(planeOf(area, [-0.4, sizes.length - 0.6], [0, 1.08 * worst]));
  const column = $derived(plane.x(1) - plane.x(0));
  const every = $derived(Math.ceil((4 + 8.3 * String(sizes.at(-1)).length) / column));

  const trails = $derived(
    NAMES.map((_, rival) =>
      range(roundOf(frame, rival) + 1).map((round): Position => [
        plane.x(round),
        plane.y(run.result[round].entries[rival].error),
      ]),
    ),
  );
  const tips = glide(() => trails.map((trail) => trail.slice(-1)));
  const now = glide(() => plane.x(step.round));
  const band = $derived(Math.min(column, 36));
</script>

<rect
  x={short(now.current - band / 2)}
  y={area.y - 4}
  width={short(band)}
  height={area.height + 26}
  rx="5"
  fill={NOW}
/>
<Axes
  {plane}
  xTicks={range(sizes.length).filter((round) => (round - step.round) % every === 0)}
  formatX={(round) => String(sizes[round] ?? '')}
  yTicks={plane.y.ticks(tall ? 5 : narrow ? 2 : 3)}
  xTitle={tall ? noun[1] : undefined}
  grid
/>
{#if !tall}
  <Label
    x={area.x + area.width + 8}
    y={area.y + area.height + 13}
    text="{noun[1]} →"
    fill={MUTED}
    maxWidth={readingsWidth}
  />
{/if}

<Label x={readings.x} y={box.y + pitch / 2} text="test MSE" {size} fill={MUTED} />
{#each trails as trail, rival (rival)}
  {const dots = $derived([...trail.slice(0, -1), ...tips.current[rival]])}
  {const y = $derived(box.y + (rival + 1.5) * pitch)}
  {const fill = $derived(colour(rival))}
  {const bold = $derived(step.kind === 'compare' && step.leaders.includes(rival))}
  {const error = $derived(run.result[trail.length - 1]?.entries[rival].error)}
  <g data-link="rival:{rival}">
    <path d={polyline(dots)} fill="none" stroke={fill} stroke-width="2" />
    <path d={dots.map(([x, y]) => shapePath(rival, narrow ? 2.8 : 3.8, x, y)).join('')} {fill} />
    {#if !narrow}<path d={shapePath(rival, 3.8, readings.x + 5, y)} {fill} />{/if}
    <Label x={readings.x + (narrow ? 0 : 16)} {y} text={NAMES[rival].title} {size} {fill} {bold} />
    <Label
      x={readings.x + readings.width}
      {y}
      text={error === undefined ? '?' : brief(error, stage.format)}
      anchor="end"
      {size}
      {fill}
      {bold}
    />
  </g>
{/each}

{#each choose ? sizes : [] as rows, round (rows)}
  <Pressable name="Show {rows} {noun[1]}" onpress={() => choose?.(rows)}>
    <rect x={short(plane.x(round) - band / 2)} y={area.y} width={short(band)} height={area.height} fill="transparent" />
  </Pressable>
{/each}
