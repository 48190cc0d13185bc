<!-- @component The empirical CDF, which climbs from the left when it is new. -->
<script lang="ts">
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Domain } from '#lib/marks/plane.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import type { HistogramFrame } from './model.ts';

  let { frame, box, domain, isNew }: { frame: HistogramFrame; box: Box; domain: Domain; isNew: boolean } = $props();

  const stage = getStage();
  const { sorted, column } = $derived(frame.input);
  const { edges, before } = $derived(frame.run.result);
  const { step } = $derived(frame);
  const plane = $derived(planeOf(box, domain, [0, 1]));
  const { x, y } = $derived(plane);
  const base = $derived(box.y + box.height);
  const corners = $derived(edges.map((edge, at) => [x(edge), y(before[at] / sorted.length)] as const));

  /** Up to the given number of values. Those that share a spot make one stair. */
  function stairs(count: number): string {
    const tops: Record<number, number> = {};
    for (let index = 0; index < count; index++) tops[Math.round(x(sorted[index]))] = y((index + 1) / sorted.length);
    const climb = Object.entries(tops).map(([at, top]) => `H${at}V${short(top)}`);
    return `M${box.x} ${base}${climb.join('')}${count === sorted.length ? `H${box.x + box.width}` : ''}`;
  }
  const done = $derived(stairs(Math.round(sorted.length * (isNew ? stage.progress : 1))));
</script>

<path d="{done}V{base}z" fill={tint(2)} />
<Axes {plane} grid xTitle={column.name} yTicks={box.height > 100 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.5, 1]} />
<Label x={box.x} y={box.y - 13} text="↑ share at or below: the CDF" fill={MUTED} />
<path
  d={done}
  fill="none"
  stroke={colour(2)}
  stroke-width={step.kind === 'slope' ? 1.5 : 2.5}
  stroke-linejoin="round"
/>
{#if step.kind === 'slope'}
  <path d={polyline(corners)} fill="none" stroke={colour(0)} stroke-width="3" stroke-linejoin="round" />
  <path
    d={polyline(corners.slice(step.bin, step.bin + 2))}
    stroke={NOW_STRONG}
    stroke-width="6"
    stroke-linecap="round"
    data-link="bin:{step.bin}"
  />
{:else if step.kind === 'cdf'}
  <path
    d="M{short(x(step.at))} {base}V{short(y(step.share))}H{box.x}"
    fill="none"
    stroke={NOW_STRONG}
    stroke-width="3.5"
  />
  <circle cx={short(x(step.at))} cy={short(y(step.share))} r="5" fill={INK} />
{/if}
