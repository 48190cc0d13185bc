<!-- @component A small picture of each fit so far, from the simplest to the most complex. -->
<script lang="ts">
  import { axisOf } from '#lib/data/edit.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { inset, translate } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { curvePath, dotsPath, heightsOn } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { settingName } from '#lib/simulation/curve-fields.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { TONES } from './looks.ts';
  import type { OverfittingFrame } from './model.ts';

  interface Props {
    frame: OverfittingFrame;
    box: Box;
    choose: ((setting: number) => void) | undefined;
    asking: boolean | undefined;
  }

  let { frame, box, choose, asking }: Props = $props();

  const GAP = 6;
  const MAX_WIDTH = 130;
  const MAX_DOTS = 40;

  const { input, run } = $derived(frame);
  const { settings, learner, training } = $derived(input);
  const width = $derived(Math.min(MAX_WIDTH, (box.width + GAP) / settings.length - GAP));
  const left = $derived(box.x + (box.width + GAP - settings.length * (width + GAP)) / 2);
  const tile = $derived({ x: 0, y: 0, width, height: box.height - 20 });
  /** The first and last dots stay on their tile. */
  const inside = $derived(inset(tile, 0, 3));
  const plane = $derived(planeOf(inside, axisOf(input.x), axisOf(input.y)));
  const dots = $derived(training.xs.length <= MAX_DOTS ? dotsPath(plane, training) : '');
  const paths = $derived(
    run.result.map(({ curve }) => curvePath(inside, heightsOn(plane, curve), learner !== 'polynomial')),
  );
  const namesFit = $derived(settings.every((setting) => textWidth(settingName(learner, setting), 13, true) < width));
  const reached = $derived(frame.step.kind === 'best' ? settings.length : frame.step.place);
</script>

{#each settings as setting, place (setting)}
  {const isNow = $derived(place === frame.step.place)}
  {const name = $derived(settingName(learner, setting))}
  <g transform={translate(left + place * (width + GAP), box.y)}>
    <Pressable name="Show {name}" link="fit:{place}" onpress={choose && !asking ? () => choose(setting) : undefined}>
      <rect {...tile} rx="5" fill={isNow ? NOW : WASH} />
      {#if place <= reached}
        <Clip box={tile} radius={5}><path d={paths[place]} fill="none" stroke={INK} stroke-width="1.3" /></Clip>
      {/if}
      <path
        d={dots}
        stroke={place <= reached ? colour(TONES.training) : FAINT}
        stroke-width="3"
        stroke-linecap="round"
      />
    </Pressable>
    <Label
      x={width / 2}
      y={tile.height + 11}
      text={namesFit || (place === 0 && learner !== 'knn') ? name : String(setting)}
      anchor="middle"
      fill={isNow ? INK : MUTED}
      bold={isNow}
    />
  </g>
{/each}
