<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Cases from './Cases.svelte';
  import Grid from './Grid.svelte';
  import { matrixIn } from './layout.ts';
  import Measures from './Measures.svelte';
  import type { ConfusionModel } from './model.ts';

  let { frame, canvas, change, asking }: ViewProps<ConfusionModel> = $props();

  const { narrow } = $derived(canvas);
  const slide = $derived(canvas.name === 'slide');
  const { classes } = $derived(frame.input);
  const nameRoom = $derived(clamp(Math.max(...classes.map((name) => textWidth(name, 14, true))) + 12, 88, 124));
  const [queue, rest] = $derived(
    narrow
      ? down(inset(canvas, 4, 6, 2), [40, 'rest'], 6)
      : down(inset(canvas, 12, 18, 8), [slide ? 52 : 64, 'rest'], slide ? 9 : 12),
  );
  /** The matrix has all the room until the measures come in. */
  const divided = (share: number) =>
    narrow ? down(rest, ['rest', 118 * share], 6) : across(rest, ['rest', (slide ? 320 : 262) * share], 22 * share);
  const matrixWith = (share: number) => {
    const [grid] = divided(share);
    const box = narrow ? inset(grid, 18, 30, 18, 66) : inset(grid, 42, 40, 26, nameRoom);
    return matrixIn(box, frame, classes.length > 5 ? 1 : narrow ? 4 : 7);
  };
  const isMeasuring = $derived(frame.reached('accuracy'));
  const opening = glide(() => Number(isMeasuring));
  const share = $derived(opening.current);
</script>

<Grid {frame} matrix={matrixWith(share)} {narrow} left={rest.x} />
<Cases {frame} {change} matrix={matrixWith(Number(isMeasuring))} {narrow} box={queue} />
{#if isMeasuring}
  <g opacity={share < 1 ? share ** 4 : undefined}>
    <Measures {frame} {asking} {change} {narrow} box={divided(1)[1]} />
  </g>
{/if}
