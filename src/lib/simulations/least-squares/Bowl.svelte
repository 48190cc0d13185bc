<!-- @component Every possible line as a point, shaded by its sum of squares. Each ring joins lines that are equally good. -->
<script lang="ts">
  import { range, tickStep } from 'd3-array';
  import { heightAt } from '#lib/algorithms/regression/simple.ts';
  import type { Straight } from '#lib/algorithms/regression/simple.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { roundLine } from './model.ts';
  import type { LineModel } from './model.ts';
  import { lineOnShow } from './state.ts';
  import { TONES } from './tones.ts';

  let { frame, box, change, asking }: Omit<ViewProps<LineModel>, 'canvas'> & { box: Box } = $props();

  const RINGS = 9;

  const { input, run } = $derived(frame);
  const { line: fit, best } = $derived(run.result);
  const plane = $derived.by(() => {
    const [low, high] = axisOf(input.y);
    const reach = 1.3 * Math.sqrt(fit.yy / input.table.rowCount) || (high - low) / 2;
    // A slope that is off by this much costs as much as a height that is off by `reach`, so the rings fit the box.
    const tilt = reach * Math.sqrt(input.table.rowCount / fit.xx);
    const [slope, height] = [best.slope * 0.7, fit.centre[1] + reach / 6];
    return planeOf(inset(box, 40, 0, 38, 34), [slope - tilt, slope + tilt], [height - reach, height + reach]);
  });
  const place = (line: Straight): Position => [
    plane.x(clamp(line.slope, ...plane.x.domain())),
    plane.y(clamp(heightAt(line, fit.centre[0]), ...plane.y.domain())),
  ];
  const [start, bottom] = $derived([place(input.guess), place(best)]);
  const line = $derived(lineOnShow(frame));
  const [x, y] = $derived(place(line));

  function move([across, up]: Position) {
    const through = [fit.centre[0], plane.y.snap(up)] as const;
    change!({ line: [roundLine(plane.x.snap(across), through, tickStep(...plane.y.domain(), 200), 3)] });
  }
</script>

<Label x={box.x} y={box.y + 7} text="The bowl of all possible lines" bold />
<Clip box={plane.box}>
  <rect {...plane.box} fill={WASH} />
  <g
    transform={translate(...bottom)}
    fill={colour(TONES.best)}
    fill-opacity="0.05"
    stroke={SURFACE}
    stroke-opacity="0.7"
  >
    {#each range(RINGS, 0, -1) as ring (ring)}
      <ellipse rx={short((ring * plane.box.width) / 14)} ry={short((ring * plane.box.height) / 14)} />
    {/each}
  </g>
</Clip>
<Axes {plane} xTitle="slope" xTicks={asking ? [] : undefined} />
<Label x={plane.box.x} y={plane.box.y - 12} text="↑ height at mean x" fill={MUTED} />
{#if frame.reached('slope')}
  <path
    d={polyline([start, [bottom[0], start[1]], ...(frame.reached('intercept') ? [bottom] : [])])}
    fill="none"
    stroke={INK}
    stroke-width="1.5"
  />
  <Travel {x} {y}><circle r="7" fill={colour(line.tone)} stroke={SURFACE} stroke-width="2" /></Travel>
{/if}
<Handle at={start} name="Your line’s slope and height" onmove={change && move}>
  <circle r="6.5" fill={SURFACE} stroke={colour(TONES.guess)} stroke-width="3" />
</Handle>
