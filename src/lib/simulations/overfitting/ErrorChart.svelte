<!-- @component Training and test error against complexity. An error that leaves the chart ends in an arrowhead. -->
<script lang="ts">
  import { max, median } from 'd3-array';
  import type { Score } from '#lib/algorithms/curves/sample.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW, SURFACE, tint } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { SETTING_NAMES } from '#lib/simulation/curve-fields.ts';
  import { TONES } from './looks.ts';
  import type { OverfittingFrame } from './model.ts';

  let { frame, box, low }: { frame: OverfittingFrame; box: Box; low: boolean } = $props();

  const TRIANGLE = 2;

  const stage = getStage();
  const { step, input, run } = $derived(frame);
  const { settings, learner } = $derived(input);
  const size = $derived(low ? 12 : 13);
  const errors = $derived(run.result.map(({ training, test }) => Math.max(training.error, test.error)));
  /** A few wild fits would flatten the valley, so the axis does not follow them. */
  const top = $derived(1.12 * Math.min(max(errors)!, clamp(2 * median(errors)!, errors[0], 3 * errors[0])) || 1);
  const plane = $derived(
    planeOf(inset(box, low ? 26 : 58, 0, low ? 20 : 38, low ? 32 : 36), [-0.5, settings.length - 0.5], [0, top]),
  );
  const at = (place: number, { error }: Score): Position => [plane.x(place), plane.y(Math.min(error, top))];

  const trials = $derived(frame.all('test'));
  const test = $derived('test' in step ? step.test : undefined);
  const tips = glide(() => [at(step.place, step.training), at(step.place, test ?? step.training)]);
  /** The newest stretch of a curve grows out to its dot. */
  const grown = (dots: Position[], tip?: Position) => (tip && step.kind !== 'best' ? dots.with(-1, tip) : dots);
  const dots = $derived({
    training: grown(
      (step.kind === 'train' ? [...trials, step] : trials).map(({ place, training }) => at(place, training)),
      tips.current[0],
    ),
    test: grown(
      trials.map(({ place, test }) => at(place, test)),
      test && tips.current[1],
    ),
  });

  const isOff = (part: keyof typeof TONES, place: number) => run.result[place][part].error > top;
  /** A level stretch between two errors that are off the chart would say that they are equal. */
  const lineOf = (part: keyof typeof TONES) =>
    dots[part]
      .map(
        ([x, y], place) =>
          `${place === 0 || (isOff(part, place) && isOff(part, place - 1)) ? 'M' : 'L'}${short(x)} ${short(y)}`,
      )
      .join('');

  const column = $derived(Math.min(plane.x(1) - plane.x(0), 30));
  const every = $derived(Math.ceil((14 + 8 * String(max(settings)).length) / (plane.x(1) - plane.x(0))));
  const verdictY = $derived(plane.box.y + (low ? 4 : 2));
</script>

{#each ['test', 'training'] as const as part, index (part)}
  {const score = $derived(part === 'test' ? test : step.training)}
  {const width = $derived(low ? (index ? 166 : 194) : plane.box.width)}
  {const x = $derived(low ? (index ? box.x + 4 : box.x + box.width - width) : plane.box.x)}
  {const y = $derived(box.y + 11 + (low ? 0 : index * 22))}
  {const fill = colour(TONES[part])}
  <g data-link={part}>
    <Label {x} {y} text="{part} MSE" size={low ? 12 : 14} {fill} />
    <Label
      x={x + (low ? (index ? 80 : 58) : width)}
      {y}
      text={score ? brief(score.error, stage.format) : '?'}
      anchor={low ? 'start' : 'end'}
      size={low ? 13 : 16}
      {fill}
      bold
    />
  </g>
{/each}

<!-- The gap between the curves is how much the training error flatters. -->
<path d={polyline([...dots.test, ...dots.training.slice(0, dots.test.length).reverse()])} fill={tint(TONES.test)} />
<rect
  x={short(tips.current[0][0] - column / 2)}
  y={plane.box.y - 7}
  width={short(column)}
  height={plane.box.height + 13}
  rx="5"
  fill={NOW}
/>
<Axes
  {plane}
  xTicks={[...settings.keys()].filter((place) => place % every === 0)}
  formatX={(place) => String(settings[place] ?? '')}
  yTicks={plane.y.ticks(low ? 2 : 5)}
  xTitle={low ? undefined : `${SETTING_NAMES[learner]}, simple to complex`}
  grid
/>
{#each ['training', 'test'] as const as part (part)}
  <g stroke={colour(TONES[part])} stroke-width="2" data-link={part}>
    <path d={lineOf(part)} fill="none" />
    {#each dots[part] as [x, y], place (place)}
      <path
        d={shapePath(isOff(part, place) ? TRIANGLE : 0, low ? 2.8 : 3.6, x, y)}
        fill={part === 'test' && !isOff(part, place) ? SURFACE : colour(TONES[part])}
      />
    {/each}
  </g>
{/each}

{#if low}
  <Label x={box.x + box.width} y={box.y + 11} text="{SETTING_NAMES[learner]} →" anchor="end" {size} fill={MUTED} />
{/if}
{#if step.kind === 'best'}
  {const x = $derived(plane.x(step.place))}
  {#if step.place > 0 && x - box.x > 96}
    <Label x={x - column / 2 - 3} y={verdictY} text="underfits" anchor="end" {size} fill={MUTED} halo />
  {/if}
  {#if step.place < settings.length - 1 && box.x + box.width - x > 64}
    <Label x={x + column / 2 + 3} y={verdictY} text="overfits" {size} fill={MUTED} halo />
  {/if}
{/if}
