<!-- @component Training and validation error against k, which is on a logarithmic axis. -->
<script lang="ts">
  import { max } from 'd3-array';
  import type { Score } from '#lib/algorithms/neighbours/choose-k.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, LINE, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import type { ChoosingKFrame } from './model.ts';

  interface Props {
    frame: ChoosingKFrame;
    box: Box;
    low: boolean;
    choose: ((k: number) => void) | undefined;
  }

  let { frame, box, low, choose }: Props = $props();

  const stage = getStage();
  const {
    step,
    input: { ks, rootK },
  } = $derived(frame);
  const size = $derived(low ? 12 : 13);
  const worst = $derived(
    max(frame.run.result, ({ training, validation }) => Math.max(training.error, validation.error)),
  );
  const span = $derived(Math.log(ks.at(-1)!));
  const plane = $derived(
    planeOf(
      inset(box, low ? 26 : 76, low ? 12 : 4, low ? 20 : 40, 36),
      [-0.05 * span, 1.05 * span],
      [0, Math.max(worst!, 0.3) * 1.16],
    ),
  );
  const place = (k: number, { error }: Score): Position => [plane.x(Math.log(k)), plane.y(error)];

  const trials = $derived(frame.all('validate'));
  const tried = $derived(step.kind === 'train' ? [...trials, step] : trials);
  const validation = $derived('validation' in step ? step.validation : undefined);
  const tips = glide(() => [place(step.k, step.training), place(step.k, validation ?? step.training)]);

  /** The newest stretch of a curve grows out to its dot. */
  const curve = (dots: Position[], tip?: Position) => (tip && step.kind !== 'best' ? dots.with(-1, tip) : dots);
  const trainingDots = $derived(
    curve(
      tried.map(({ k, training }) => place(k, training)),
      tips.current[0],
    ),
  );
  const validationDots = $derived(
    curve(
      trials.map((trial) => place(trial.k, trial.validation)),
      validation && tips.current[1],
    ),
  );

  const rootX = $derived(short(plane.x(Math.log(rootK))));
  const xTicks = $derived.by(() => {
    const kept = [Math.log(rootK)];
    for (const at of [ks.at(-1)!, ...ks].map(Math.log)) {
      if (kept.every((other) => Math.abs(plane.x(other) - plane.x(at)) > 30)) kept.push(at);
    }
    return kept;
  });
  const readings = $derived([
    { name: 'validation', score: validation, hollow: true },
    { name: 'training', score: step.training, hollow: false },
  ]);
</script>

{#if !low}<Label x={box.x} y={box.y + 11} text="Error" size={14} bold />{/if}
{#each readings as { name, score, hollow }, index (name)}
  {const width = $derived(low ? box.width / 2 - 12 : 190)}
  {const x = $derived(low ? box.x + index * (box.width / 2 + 6) : box.x + box.width - width)}
  {const y = $derived(box.y + 11 + (low ? 0 : index * 22))}
  <g data-link={name}>
    <path d="M{x} {y}h20" stroke={hollow ? INK : MUTED} stroke-width={hollow ? 2.5 : 1.5} />
    <circle
      cx={x + 10}
      cy={y}
      r={hollow ? 4 : 3}
      fill={hollow ? SURFACE : MUTED}
      stroke={hollow ? INK : undefined}
      stroke-width="1.8"
    />
    <Label x={x + 27} {y} text={low ? `${name} error` : name} {size} fill={hollow ? INK : MUTED} />
    <Label
      x={x + width + (low ? 6 : 0)}
      {y}
      text={score ? stage.format(score.error) : '?'}
      anchor="end"
      {size}
      fill={hollow ? INK : MUTED}
      bold={hollow}
    />
  </g>
{/each}

<Axes
  {plane}
  {xTicks}
  formatX={(at) => (low && at === 0 ? 'k = 1' : String(Math.round(Math.exp(at))))}
  yTicks={plane.y.ticks(low ? 2 : 5)}
  xTitle={low ? undefined : 'k'}
  grid
/>
<path d="M{rootX} {plane.box.y}v{plane.box.height}" stroke={MUTED} stroke-dasharray="3 5" />
<Label
  x={low ? rootX - 5 : rootX}
  y={plane.box.y + (low ? 6 : -11)}
  text={low ? '√n' : 'square-root rule'}
  anchor={low ? 'end' : 'middle'}
  {size}
  fill={MUTED}
  halo
/>

<Label x={plane.box.x + 2} y={plane.box.y + (low ? 6 : 12)} text="← overfits" {size} fill={MUTED} halo />
<Label
  x={low ? rootX + 30 : plane.box.x + plane.box.width - 14}
  y={plane.box.y + (low ? 6 : 12)}
  text="underfits →"
  anchor={low ? 'start' : 'end'}
  {size}
  fill={MUTED}
  halo
/>
<!-- The gap between the curves is how much the training error flatters. -->
<path
  d={polyline([...validationDots, ...trainingDots.slice(0, validationDots.length).reverse()])}
  fill={LINE}
  opacity="0.6"
/>

<circle cx={short(tips.current[1][0])} cy={short(tips.current[1][1])} r={low ? 8 : 11} fill={NOW_STRONG} />
<g data-link="training">
  <path d={polyline(trainingDots)} fill="none" stroke={MUTED} stroke-width="1.5" />
  {#each trainingDots as [x, y], index (index)}<circle
      cx={short(x)}
      cy={short(y)}
      r={low ? 2.2 : 3}
      fill={MUTED}
    />{/each}
</g>
<path d={polyline(validationDots)} fill="none" stroke={INK} stroke-width="2.5" data-link="validation" />
{#each validationDots as [x, y], index (index)}
  <Pressable name="Show k = {ks[index]}" link="k:{ks[index]}" onpress={choose && (() => choose(ks[index]))}>
    <circle cx={short(x)} cy={short(y)} r="12" fill="transparent" />
    <circle cx={short(x)} cy={short(y)} r={low ? 3 : 4} fill={SURFACE} stroke={INK} stroke-width="1.8" />
  </Pressable>
{/each}
