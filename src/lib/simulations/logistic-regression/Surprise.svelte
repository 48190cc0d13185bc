<!-- @component What each row adds to the log-likelihood: the logarithm of the chance that its own class was given. -->
<script lang="ts">
  import { min, range } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { toneOf } from './state.ts';
  import type { LogisticFrame } from './state.ts';

  let { frame, box }: { frame: LogisticFrame; box: Box } = $props();

  /** Rows that are given less chance than this logarithm's are drawn at it. */
  const LOWEST = -8;

  const { input, step } = $derived(frame);
  const rows = $derived(frame.since(['start', 'iterate'], 'row'));
  const low = $derived(clamp(Math.floor(min(frame.end.all('row'), ({ log }) => log)! - 0.3), LOWEST, -3));
  const plane = $derived(planeOf(box, [-0.04, 1.06], [low * 1.05, -low * 0.08]));
  const place = (log: number): Position => [plane.x(Math.exp(log)), plane.y(Math.max(log, low))];
  const positions = $derived(rows.map(({ log }) => place(log)));
</script>

<rect {...box} rx="8" fill={WASH} />
<Axes {plane} xTitle="chance given to what happened" yTitle="ln(chance)" xTicks={[0, 0.5, 1]} />
<path d={polyline(range(41).map((at) => place((low * at) / 40)))} fill="none" stroke={INK} stroke-width="2" />
<Label x={plane.x(0.2)} y={plane.y(low) - 6} text="← sure, and wrong" fill={MUTED} />
{#if step.kind === 'row'}
  <path d={polyline([[place(step.log)[0], plane.y(0)], place(step.log)])} stroke={NOW_STRONG} stroke-width="5" />
  <path d={shapePath(0, 11, ...place(step.log))} fill={NOW_STRONG} />
{/if}
<Points {positions} classOf={(row) => toneOf(input.problem.y[row])} radius={box.height < 200 ? 4.5 : 6} />
