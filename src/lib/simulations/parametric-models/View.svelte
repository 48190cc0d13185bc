<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import ErrorChart from './ErrorChart.svelte';
  import type { ParametricModel } from './model.ts';
  import Rival from './Rival.svelte';

  let { frame, canvas, change, asking }: ViewProps<ParametricModel> = $props();

  const { narrow } = $derived(canvas);
  const { x, y, noun } = $derived(frame.input);
  const [models, chart] = $derived(
    canvas.name === 'slide'
      ? across(inset(canvas, 8, 14, 10, 16), ['rest', 290], 20)
      : narrow
        ? down(inset(canvas, 2, 6), ['rest', 100], 4)
        : down(inset(canvas, 8, 18, 10, 18), ['rest', 130], 20),
  );
  const [heading, panels] = $derived(down(models, [narrow ? 18 : 24, 'rest'], 2));
  const boxes = $derived((narrow ? down : across)(panels, ['rest', 'rest', 'rest'], narrow ? 3 : 16));
  const middle = $derived(heading.y + heading.height / 2);
</script>

<Label x={heading.x} y={middle} text={counted(frame.step.size, noun)} size={narrow ? 13 : 16} bold maxWidth={100} />
<Label
  x={heading.x + heading.width}
  y={middle}
  text="{y.name} against {x.name}"
  anchor="end"
  size={narrow ? 12 : 13}
  fill={MUTED}
  maxWidth={heading.width - 90}
/>
{#each boxes as box, rival (rival)}<Rival {frame} {rival} {box} {narrow} {asking} />{/each}
<ErrorChart {frame} box={chart} {narrow} choose={change && ((size) => change({}, `rows.${size}`))} />
