<!-- @component What the penalty is charged on: the slopes' sizes laid end to end, on a track as long as with no penalty. -->
<script lang="ts">
  import { cumsum, max, sum } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { columnKey } from './model.ts';
  import type { LassoFrame } from './model.ts';
  import { isHidden } from './outlines.ts';

  let { frame, box, asking }: { frame: LassoFrame; box: Box; asking?: boolean } = $props();

  const stage = getStage();
  const { slopes, size } = $derived(frame.step.fit);
  const unit = $derived(box.width / (max(frame.run.result.knots, (knot) => sum(knot.slopes, Math.abs)) || 1));
  const sizes = glide(() => slopes.map((slope, column) => (isHidden(frame, column, asking) ? 0 : Math.abs(slope))));
  const ends = $derived(cumsum(sizes.current));
  const bar = $derived({ y: box.y + 20, height: box.height - 20, rx: 4 });
</script>

<Label
  x={box.x}
  y={box.y + 7}
  text={firstFitting(['sum |b|: their sizes, end to end', 'sum |b|'], box.width - 90)}
  fill={MUTED}
/>
<Label
  x={box.x + box.width}
  y={box.y + 7}
  text={asking || isHidden(frame, slopes.length - 1) ? '?' : stage.format(size)}
  anchor="end"
  maxWidth={84}
  bold
/>
<rect x={short(box.x)} width={short(box.width)} {...bar} fill={WASH} />
{#each sizes.current as part, column (column)}
  <rect
    x={short(box.x + (ends[column] - part) * unit)}
    width={short(part * unit)}
    {...bar}
    fill={colour(column)}
    stroke={SURFACE}
    data-link={columnKey(column)}
  />
{/each}
