<!-- @component One model's score: its misfit, which is broken off below, under a block for each parameter. Until the model is fitted, its blocks wait on the floor. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { FrameOf } from '#lib/simulation/contract.ts';
  import { MISFIT, PENALTY } from './explain.ts';
  import type { AicModel } from './model.ts';
  import { termLabel } from './term-label.ts';

  interface Props {
    frame: FrameOf<AicModel>;
    plane: Plane;
    /** The model's number of terms. */
    size: number;
    width: number;
    textSize: number;
    /** Where the blocks wait. */
    floor: number;
    isFitted: boolean;
    isCharged: boolean;
    isCurrent: boolean;
    /** The blocks would answer a question. */
    isBare?: boolean;
  }

  let { frame, plane, size, width, textSize, floor, isFitted, isCharged, isCurrent, isBare }: Props = $props();

  const TEETH = 4;

  const { input, run } = $derived(frame);
  const { box, y } = $derived(plane);
  const penalty = $derived(isBare ? 0 : run.result[size].penalty);
  const base = glide(() => (isFitted ? run.result[size].misfit : floor));
  const misfit = $derived(base.current);
  const x = $derived(plane.x(size));
  const level = (value: number) => short(Math.max(y(value), box.y));
  const block = $derived(y(0) - y(input.price));
  const foot = $derived(
    range(2 * TEETH + 1)
      .map((at) => `L${short(x + width / 2 - (at * width) / 2 / TEETH)} ${box.y + box.height - (at % 2 ? 7 : 2)}`)
      .join(''),
  );
  const opacity = $derived(isCurrent ? undefined : 0.42);
  const fill = $derived(isCurrent ? SURFACE : INK);
</script>

{#if isFitted}
  <path d="M{short(x - width / 2)} {level(misfit)}h{short(width)}{foot}Z" fill={colour(MISFIT.tone)} {opacity} />
{/if}
<path
  d="M{short(x)} {Math.max(box.y, level(misfit) - 1.5)}V{level(misfit + penalty)}"
  stroke={colour(PENALTY.tone)}
  stroke-width={isBare ? 0 : short(width)}
  stroke-linecap="butt"
  stroke-dasharray={block > 5 ? `${short(block - 1.5)} 1.5` : undefined}
  opacity={isCharged ? opacity : 0.12}
/>
{#if y(misfit) >= box.y}
  <Label
    {x}
    y={level(misfit) + 12}
    text={firstFitting([isFitted ? formatResult(run.result[size].misfit, 1) : '?'], width - 2, textSize)}
    size={textSize}
    anchor="middle"
    fill={isFitted ? fill : colour(MISFIT.tone)}
  />
{/if}
{#each range(block >= 17 ? size + 1 : 0) as turn (turn)}
  {const middle = $derived(y(misfit + (run.result[turn - 1]?.penalty ?? 0) + input.price / 2))}
  {#if middle - block / 2 >= level(misfit + penalty) - 1}
    <Label
      {x}
      y={middle - 1}
      text={firstFitting([termLabel(frame, turn)], width - 2, textSize, isCurrent)}
      size={textSize}
      anchor="middle"
      fill={isCharged ? fill : MUTED}
      bold={isCurrent}
    />
  {/if}
{/each}
