<!-- @component The expected error at each x. It is grey until each part has been worked out and takes its colour. -->
<script lang="ts">
  import { quantile, sum } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { curvePath, heightsOn } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { BiasVarianceFrame } from './model.ts';
  import { knows, PARTS } from './parts.ts';

  let { frame, box, narrow }: { frame: BiasVarianceFrame; box: Box; narrow: boolean } = $props();

  const { grid, probe } = $derived(frame.input);
  const splits = $derived(frame.run.result[0].along);

  /** A flexible fit goes wild at the ends, and the axis does not follow it there. */
  const top = $derived(1.5 * quantile(splits, 0.9, ({ total }) => total)! || 1);
  const plane = $derived(planeOf(box, [grid[0], grid.at(-1)!], [0, top]));
  const tops = glide(() =>
    PARTS.map((_, layer) =>
      heightsOn(
        plane,
        splits.map((split) => sum(PARTS.slice(0, layer + 1), ({ key }) => split[key])),
      ),
    ),
  );
</script>

<Label x={box.x} y={box.y - (narrow ? 11 : 15)} text="↑ squared error" size={narrow ? 12 : 13} fill={MUTED} />
<Axes {plane} xTicks={[]} yTicks={plane.y.ticks(2)} grid />
<Clip {box} radius={0}>
  <g opacity="0.75">
    {#each PARTS.toReversed() as { key, step, tone }, index (key)}
      <path
        d="{curvePath(box, tops.current[PARTS.length - 1 - index])}V{box.y + box.height}H{box.x}z"
        fill={knows(frame, step) ? colour(tone) : FAINT}
        data-link={key}
      />
    {/each}
  </g>
</Clip>
{#if frame.step.kind !== 'overall'}
  <path d="M{short(plane.x(probe))} {box.y}v{box.height}" stroke={INK} stroke-width="1.3" stroke-dasharray="1.5 3.5" />
{/if}
