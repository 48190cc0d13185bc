<!--
@component `Shading` for a score that changes evenly over a tile. Its bands are straight, so they are drawn once along
the score's own axis, and then only turned and stretched.
-->
<script lang="ts">
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { colour, INK } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { middleOf } from './layout.ts';

  interface Props {
    box: Box;
    /** At the top left, top right and bottom left corners. */
    scores: readonly number[];
    levels: readonly number[];
    opacity: number;
    boundary: number;
    positiveOnly: boolean;
  }

  let { box, scores, levels, opacity, boundary, positiveOnly }: Props = $props();

  /** The least change across a tile. Any less would stretch the bands beyond what can be drawn. */
  const FLATTEST = 0.01;

  const shown = glide(() => scores);
  const size = $derived(box.width);
  const { transform, stretch, far } = $derived.by(() => {
    const [corner, right, below] = shown.current;
    const rise = Math.max(FLATTEST, Math.hypot(right - corner, below - corner));
    const limit = rise + levels.at(-1)!;
    const middle = clamp((right + below) / 2, -limit, limit);
    const angle = (Math.atan2(below - corner, right - corner) * 180) / Math.PI;
    return {
      transform: `${translate(...middleOf(box))} rotate(${short(angle)}) ${translate((-middle * size) / rise, 0)}`,
      stretch: +(size / rise).toPrecision(4),
      far: 2 ** Math.ceil(Math.log2(2 * limit)),
    };
  });
</script>

<Clip {box} radius={Math.min(8, size / 8)}>
  <g {transform}>
    <g transform="scale({stretch} {size})" fill-opacity={opacity}>
      {#each positiveOnly ? [1] : [-1, 1] as sign (sign)}
        {#each levels as level (level)}
          <path d="M{sign * level} -1H{sign * far}V1H{sign * level}Z" fill={colour(Number(sign > 0))} />
        {/each}
      {/each}
    </g>
    {#if boundary > 0}<path d="M0 {-size}V{size}" stroke={INK} stroke-width={boundary} />{/if}
  </g>
</Clip>
