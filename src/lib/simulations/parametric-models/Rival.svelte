<!-- @component One model: its fit among the rows so far, and what it must keep. -->
<script lang="ts">
  import { axisOf } from '#lib/data/edit.ts';
  import { across, down } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Curve from '#lib/marks/Curve.svelte';
  import { dotsPath } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { clamp, roundTo } from '#lib/math/compare.ts';
  import { counted } from '#lib/narration/words.ts';
  import Memory from './Memory.svelte';
  import type { ParametricFrame } from './model.ts';
  import { NAMES, roundOf } from './rivals.ts';

  interface Props {
    frame: ParametricFrame;
    rival: number;
    box: Box;
    narrow: boolean;
    asking: boolean | undefined;
  }

  let { frame, rival, box, narrow, asking }: Props = $props();

  const { step, input, run } = $derived(frame);
  const entry = $derived(run.result[roundOf(frame, rival)]?.entries[rival]);

  const [title, plot, count, memory] = $derived.by(() => {
    if (!narrow) return down(box, [24, 'rest', 24, Math.round(box.height * 0.19)], 2);
    const [left, right] = across(box, [180, 'rest'], 10);
    return [...down(left, [17, 'rest']), ...down(right, [17, 'rest'])];
  });
  const plane = $derived(planeOf(plot, axisOf(input.x), axisOf(input.y)));
  const rows = $derived({ xs: input.training.xs.subarray(0, step.size), ys: input.training.ys });
  const crowding = $derived(clamp((10 / step.size) ** 0.25, 0.3, 1));
  const size = $derived(narrow ? 12 : 13);
  const isNow = $derived(step.kind === 'fit' && step.rival === rival);
</script>

<g data-link="rival:{rival}">
  <Label
    x={title.x}
    y={title.y + title.height / 2}
    text={NAMES[rival].title}
    size={size + 2}
    fill={colour(rival)}
    bold
  />
  <Label x={title.x + (narrow ? 38 : 44)} y={title.y + title.height / 2} text={NAMES[rival].kind} {size} fill={MUTED} />
  <rect {...plot} rx="8" fill={WASH} stroke={isNow ? NOW_STRONG : undefined} stroke-width="3" />
  <Clip box={plot}>
    <path
      d={dotsPath(plane, rows)}
      stroke={MUTED}
      stroke-width={roundTo((narrow ? 6 : 8) * crowding, 1)}
      stroke-linecap="round"
      opacity={roundTo(0.15 + 0.7 * crowding, 2)}
    />
    {#if entry}
      <Curve {plane} values={entry.curve} stepped={rival > 0} stroke={colour(rival)} width={narrow ? 2.2 : 3} />
    {/if}
  </Clip>
  <Label
    x={count.x}
    y={count.y + count.height / 2}
    text="stores {entry ? counted(entry.stored.length, ['number', 'numbers']) : '?'}"
    {size}
    fill={colour(rival)}
  />
  <!-- The grey tiles would count out kNN's answer. -->
  {#if !asking}<Memory box={memory} stored={entry?.stored ?? []} most={2 * step.size} tone={rival} {size} />{/if}
</g>
