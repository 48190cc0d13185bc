<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Differences from './Differences.svelte';
  import type { PairedModel } from './model.ts';
  import NullCurve from './NullCurve.svelte';
  import { scoresPlane } from './scores-plane.ts';
  import Scores from './Scores.svelte';

  let { frame, canvas, change }: ViewProps<PairedModel> = $props();

  const { narrow } = $derived(canvas);
  /** The scores start with the whole canvas, and make room for each panel as the test comes to it. */
  const boxes = glide(() => {
    const whole = narrow ? inset(canvas, 4, 8, 2, 4) : inset(canvas, 12, 20, 8, 12);
    const share = frame.reached('luck') ? (narrow ? 0.44 : 0.55) : frame.reached('t') ? 0.24 : 0;
    const [top, curve] = down(whole, ['rest', share * whole.height], share && 8);
    const [scores, differences] = narrow ? down(top, ['rest', 'rest'], 4) : across(top, ['rest', 'rest'], 16);
    return {
      scores: { ...(frame.step.kind === 'scores' ? whole : scores) },
      differences: { ...differences },
      curve: { ...curve },
    };
  });
  const plane = $derived(scoresPlane(boxes.current.scores, frame, narrow));
</script>

<Scores {frame} {change} {narrow} {plane} box={boxes.current.scores} />
<Differences {frame} {narrow} scores={plane} box={boxes.current.differences} />
{#if frame.reached('t')}<NullCurve {frame} {narrow} box={boxes.current.curve} />{/if}
