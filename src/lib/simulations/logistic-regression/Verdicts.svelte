<!-- @component The threshold, and the class that it gives to each side of the curve. -->
<script lang="ts">
  import { logistic, logit } from '#lib/algorithms/glm/logit.ts';
  import { short } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { Input } from './model.ts';
  import { className, toneOf } from './state.ts';

  let { input, plane, line }: { input: Input; plane: Plane; line: readonly number[] } = $props();

  const { threshold } = $derived(input);
  const { x, y } = $derived(plane);
  const [intercept, slope] = $derived(line);
  const [left, right] = $derived(x.range());
  const cut = $derived(slope === 0 ? left : clamp(x((logit(threshold) - intercept) / slope), left, right));
  const level = $derived(y(threshold));
</script>

{#each [[left, cut], [cut, right]] as [from, to], side (side)}
  {const label = $derived(Number(logistic(intercept + slope * x.invert((from + to) / 2)) >= threshold))}
  <rect
    x={short(from)}
    y={short(y(1))}
    width={short(to - from)}
    height={short(y(0) - y(1))}
    fill={colour(toneOf(label))}
    opacity="0.13"
  />
  {const corner = $derived(label ? y(0) - 17 : y(1) + 17)}
  {#if Math.abs(corner - level) > 26}
    <Label
      x={side ? to - 8 : from + 8}
      y={corner}
      text={firstFitting([`predict ${className(input, label)}`], to - from - 24, 13, true)}
      anchor={side ? 'end' : 'start'}
      fill={colour(toneOf(label))}
      bold
    />
  {/if}
{/each}
<path
  d="M{left} {short(level)}H{right}M{short(cut)} {short(y(0))}V{short(y(1))}"
  stroke={MUTED}
  stroke-dasharray="4 4"
/>
