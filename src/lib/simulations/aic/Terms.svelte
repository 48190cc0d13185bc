<!-- @component The terms on offer, in a row. Those in the model on show are solid, like the blocks that they cost. -->
<script lang="ts">
  import { across, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED, SURFACE } from '#lib/marks/palette.ts';
  import type { FrameOf } from '#lib/simulation/contract.ts';
  import { PENALTY } from './explain.ts';
  import type { AicModel } from './model.ts';
  import { termLabel } from './term-label.ts';

  let { frame, box, size }: { frame: FrameOf<AicModel>; box: Box; size: number } = $props();

  const slots = $derived(
    across(
      box,
      frame.run.result.map(() => 'rest' as const),
      5,
    ),
  );
</script>

{#each slots as { x, y, width, height }, turn (turn)}
  {const isIn = $derived(turn <= size)}
  <g data-link="model:{turn}">
    <rect
      x={short(x)}
      {y}
      width={short(width)}
      {height}
      rx="5"
      fill={isIn ? colour(PENALTY.tone) : SURFACE}
      stroke={isIn ? undefined : FAINT}
      stroke-dasharray="3 3"
    />
    <Label
      x={x + width / 2}
      y={y + height / 2}
      text={termLabel(frame, turn)}
      size={height > 24 ? 17 : 13}
      anchor="middle"
      fill={isIn ? SURFACE : MUTED}
      bold={isIn}
    />
  </g>
{/each}
