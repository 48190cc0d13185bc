<!-- @component The unseen cases in their true classes, ringed where the model is wrong. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, SURFACE } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { LearningCurveFrame } from './model.ts';

  interface Props {
    frame: LearningCurveFrame;
    plane: DataPlane;
    radius: number;
    size: number;
  }

  let { frame, plane, radius, size }: Props = $props();

  const { exam, offset } = $derived(frame.input);
  const { missed } = $derived(frame.step);
  const { x, y, width } = $derived(plane.box);
  const places = glide(() => exam.points.map((point) => plane.place(point).map(Math.round)));
  const wrong = $derived(`${missed.length} wrong`);
  const shift = $derived(formatValue(+Math.abs(offset).toPrecision(3)));

  const shapes = (cases: readonly number[], shape: number, reach: number) =>
    cases.map((place) => shapePath(shape, reach, places.current[place][0], places.current[place][1])).join('');
</script>

<g data-link="test">
  <path d={shapes(missed, 0, Math.round(radius * 19) / 10)} fill={SURFACE} stroke={INK} stroke-width={radius / 3} />
  {#each groups(range(exam.points.length), (place) => exam.answers[place]) as [code, cases] (code)}
    <path d={shapes(cases, code, Math.round(radius * 9) / 10)} fill={colour(code)} />
  {/each}
</g>
<circle
  cx={x + width - textWidth(wrong, size, true) - 11}
  cy={y - 13}
  r="6"
  fill={SURFACE}
  stroke={INK}
  stroke-width="1.6"
/>
<Label x={x + width} y={y - 13} text={wrong} anchor="end" {size} bold />
{#if offset !== 0 && width > 200}
  {const by = $derived(`shifted by ${shift}`)}
  <Label {x} y={y - 13} text={offset < 0 ? `← ${by}` : `${by} →`} {size} fill={MUTED} maxWidth={width - 90} />
{/if}
