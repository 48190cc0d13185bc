<!-- @component Accuracy on the test against the number of examples, drawn as far as the learner has got. -->
<script lang="ts">
  import { min } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { formatPercent } from '#lib/narration/numbers.ts';
  import type { LearningCurveFrame } from './model.ts';

  let { frame, box, size }: { frame: LearningCurveFrame; box: Box; size: number } = $props();

  const { step, input } = $derived(frame);
  const tall = $derived(box.height > 200);
  const total = $derived(input.arrivals.length);
  const worst = $derived(min(frame.end.all('learn'), ({ accuracy, control = 1 }) => Math.min(accuracy, control))!);
  const lowest = $derived(worst >= 0.45 ? 0.4 : 0);
  const plane = $derived(planeOf(inset(box, tall ? 44 : 30, 12, tall ? 60 : 24, 46), [0, total], [lowest, 1]));
  const place = (examples: number, accuracy: number): Position => [plane.x(examples), plane.y(accuracy)];

  const tip = glide(() => [step.size, step.accuracy]);
  const [reached, level] = $derived(tip.current);
  const trials = $derived(frame.all('learn').filter((trial) => trial.size <= reached));
  const curve = $derived([...trials.map((trial) => place(trial.size, trial.accuracy)), place(reached, level)]);
  const [x, y] = $derived(curve.at(-1)!.map(short));
  const nameWidth = $derived(textWidth('Performance', size + 2, true) + 8);
  const headingX = $derived(box.x + (tall ? 4 : size === 12 ? 28 : 34));
  const floor = $derived(plane.y(lowest));
</script>

<Label x={headingX} y={box.y + 11} text="Performance" size={size + 2} bold />
<Label x={headingX + nameWidth} y={box.y + 12} text="{formatPercent(step.accuracy)} right" {size} fill={MUTED} />
<Axes
  {plane}
  xTicks={plane.x.ticks(Math.min(5, total)).filter((tick) => tick > 0)}
  yTicks={tall || (lowest > 0 && size > 12) ? plane.y.ticks(lowest > 0 ? 3 : 5) : [lowest, (lowest + 1) / 2, 1]}
  formatY={formatPercent}
  xTitle={tall ? 'examples' : undefined}
  grid
/>
{#if !tall}
  <Label x={plane.x(total) - 4} y={floor - 10} text="examples →" anchor="end" {size} fill={MUTED} />
{/if}
{#if input.control}
  {const keyY = $derived(box.y + (tall ? 31 : 12))}
  <path
    d="{polyline(trials.map((trial) => place(trial.size, trial.control!)))}M{plane.x(total) - 84} {keyY}h18"
    fill="none"
    stroke={MUTED}
    stroke-width="1.5"
    stroke-dasharray="4 3"
  />
  <Label x={plane.x(total)} y={keyY} text="unshifted" anchor="end" {size} fill={MUTED} />
{/if}
<circle cx={x} cy={y} r="9" fill={NOW_STRONG} />
<path d={polyline(curve)} fill="none" stroke={INK} stroke-width="2.5" stroke-linejoin="round" />
<circle cx={x} cy={y} r="4" fill={INK} />
{#if trials.length === 1}
  <Label x={x + 16} {y} text="Will more examples help?" {size} fill={MUTED} halo />
{/if}
