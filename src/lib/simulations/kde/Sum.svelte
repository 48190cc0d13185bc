<!-- @component The estimate, as layers: each kernel rises from its lane and settles on those before it. -->
<script lang="ts">
  import { max } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { curvePath } from '#lib/marks/curves.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import { colour, INK, NOW, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { KdeModel } from './model.ts';

  type Props = Pick<ViewProps<KdeModel>, 'frame' | 'change'> & { box: Box; lane: Box };
  let { frame, change, box, lane }: Props = $props();

  const stage = getStage();
  const { domain, grid, rows } = $derived(frame.input);
  const { step, run } = $derived(frame);
  const plane = $derived(planeOf(box, domain, [0, 1.08 * max(run.result)!]));
  const { x, y } = $derived(plane);
  const floor = $derived(lane.y + lane.height);
  const heights = (curve: number[]) => curve.map((height) => y(height));

  /** The band between two curves, over the stretch where it has any thickness. */
  function band(lower: number[], upper: number[]): string {
    const isThick = (height: number, at: number) => lower[at] - height > 0.05;
    const first = Math.max(0, upper.findIndex(isThick) - 1);
    const last = Math.min(grid.size - 1, upper.findLastIndex(isThick) + 1);
    if (last <= first) return '';
    const gap = box.width / (grid.size - 1);
    const [left, width] = [box.x + first * gap, (last - first) * gap];
    const there = curvePath({ ...box, x: left, width }, upper.slice(first, last + 1));
    const back = curvePath({ ...box, x: left + width, width: -width }, lower.slice(first, last + 1).reverse());
    return `${there}L${back.slice(1)}z`;
  }

  const layers = $derived(run.steps.filter((each) => each.kind === 'kernel'));
  const bands = $derived(layers.map(({ below, above }) => band(heights(below), heights(above))));
  const settled = $derived(frame.all('kernel').filter((each) => each !== step));
  const rising = $derived.by(() => {
    if (step.kind !== 'kernel') return;
    const own = step.above.map((height, at) => height - step.below[at]);
    const scale = (lane.height - 8) / max(own)!;
    const between = (from: number, to: number) => from + (to - from) * stage.progress;
    return band(
      step.below.map((height) => between(floor, y(height))),
      step.above.map((height, at) => between(floor - scale * own[at], y(height))),
    );
  });
  const isWhole = $derived(frame.reached('read'));
</script>

<Axes {plane} grid xTicks={[]} yTitle="density" />
{#each settled as { from }, layer (layer)}
  <path d={bands[layer]} fill={colour(0)} fill-opacity={layer % 2 ? 0.36 : 0.18} data-link="row:{rows[from]}" />
{/each}
{#if isWhole}
  <path
    d={curvePath(box, heights(run.result))}
    fill="none"
    stroke={colour(0)}
    stroke-width="3"
    stroke-linejoin="round"
  />
{/if}
{#if rising}<path d={rising} fill={NOW} stroke={NOW_STRONG} stroke-width="2" stroke-linejoin="round" />{/if}

{#if step.kind === 'read' && step.at >= domain[0] && step.at <= domain[1]}
  <path
    d="M{short(x(step.at))} {floor}V{short(y(step.density))}H{box.x}"
    fill="none"
    stroke={NOW_STRONG}
    stroke-width="3"
  />
  <Handle
    at={[x(step.at), y(step.density)]}
    name="Where the density is read, {formatValue(step.at)}"
    stride={box.width / 30}
    onmove={change && (([to]) => change({ at: [[x.snap(to)]] }))}
  >
    <circle r="8" fill={INK} stroke={NOW_STRONG} stroke-width="3" />
  </Handle>
{:else if step.kind === 'modes'}
  {#each step.peaks as at (at)}
    <circle
      cx={short(x(grid.start + at * grid.gap))}
      cy={short(y(run.result[at]))}
      r={step.count > 5 ? 5 : 8}
      fill={NOW_STRONG}
      stroke={SURFACE}
      stroke-width="2"
    />
  {/each}
{/if}
