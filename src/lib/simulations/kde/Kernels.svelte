<!-- @component The values, each under its own kernel, and a handle for the bandwidth. They hang apart until they are added. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { kernel } from '#lib/algorithms/statistics/kde.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { brief } from '#lib/marks/curves.ts';
  import { hangingHeights, liftsOf, rugPath } from '#lib/marks/dot-plot.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, NOW_STRONG, SURFACE, tint } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { MAX_LAYERS, model } from './model.ts';
  import type { KdeModel } from './model.ts';

  type Props = Pick<ViewProps<KdeModel>, 'frame' | 'change'> & { box: Box; ceiling: number };
  let { frame, change, box, ceiling }: Props = $props();

  const { format } = getStage();
  const { sorted, rows, column, domain, h, base, adjust } = $derived(frame.input);
  const { step } = $derived(frame);
  const plane = $derived(planeOf(box, domain, [0, 1]));
  const { x } = $derived(plane);
  const floor = $derived(box.y + box.height);
  const xs = $derived(Array.from(sorted, (value) => x(value)));
  const radius = $derived(box.width < 400 ? 4 : 5.5);
  const unit = $derived(box.width / (domain[1] - domain[0]));
  const reach = glide(() => h * unit);

  const isHanging = $derived(!frame.reached('kernel.1'));
  const hanging = glide(() => Number(isHanging));
  const peak = $derived((box.height - 8) * (1 - 0.35 * hanging.current));
  const bellHeight = (away: number) => (peak * kernel(away, 1)) / kernel(0, 1);
  const bell = $derived(polyline(range(-21, 22).map((sixth) => [(sixth / 6) * reach.current, -bellHeight(sixth / 6)])));
  /** One value for each layer of the sum. */
  const shown = $derived(frame.end.all('kernel').map(({ from, to }) => Math.floor((from + to - 1) / 2)));
  const isNow = (index: number) => step.kind === 'kernel' && index >= step.from && index < step.to;
  const lit = $derived(step.kind === 'bandwidth' ? shown[0] : shown.find(isNow));
  const added = $derived(frame.latest('kernel')?.to ?? 0);

  const heights = $derived(
    hangingHeights(
      shown.map((index) => rows[index]),
      ceiling + 0.65 * box.height,
      floor - 40,
    ),
  );
  /** From back to front. */
  const bells = $derived(
    shown.map((index, at) => ({ index, rise: floor - heights[at] })).sort((a, b) => b.rise - a.rise),
  );
  const footOf = (index: number) => floor - hanging.current * (bells.find((each) => each.index === index)?.rise ?? 0);
  /** Whether there is room under a kernel's top for its value: no handle there, and no kernel in front. */
  const hasBareTop = (index: number) =>
    index !== shown[0] &&
    shown.every((other) => {
      const away = Math.max(0, Math.abs(xs[other] - xs[index]) - 10) / reach.current;
      return footOf(other) <= footOf(index) || footOf(other) - bellHeight(away) > footOf(index) - peak + 19;
    });
  const top = $derived(isHanging ? ceiling : box.y);

  const centre = $derived(xs[shown[0]]);
  const level = $derived(footOf(shown[0]) - bellHeight(1));
  const grip = $derived(Math.min(centre + reach.current, box.x + box.width));
  const { min, max } = model.params.adjust;
  const widen = (times: number) => change?.({ adjust: clamp(+times.toPrecision(2), min, max) });
</script>

<Axes {plane} grid xTitle={column.name} yTicks={[]} />
<Clip box={{ ...box, y: ceiling, height: floor + 4 - ceiling }} radius={0}>
  {#each bells as { index } (index)}
    {const transform = $derived(translate(xs[index], footOf(index)))}
    {#if hanging.current > 0}<path d={bell} {transform} fill={tint(0)} opacity={short(hanging.current)} />{/if}
    <path
      d={bell}
      {transform}
      fill={colour(0)}
      fill-opacity={(index < added ? 0.1 : 0.3) / Math.sqrt(shown.length)}
      stroke={colour(0)}
      stroke-width="1.25"
      stroke-opacity={index < added ? 0.45 : 0.7}
      data-link="row:{rows[index]}"
    />
    {#if step.kind === 'start' && hasBareTop(index)}
      {const text = $derived(firstFitting([formatValue(sorted[index])], 1.3 * reach.current))}
      <Label x={xs[index]} y={footOf(index) - peak + 15} {text} anchor="middle" fill={colour(0)} bold />
    {/if}
  {/each}
  {#if lit !== undefined}
    <path
      d={bell}
      transform={translate(xs[lit], footOf(lit))}
      fill={NOW}
      fill-opacity="0.85"
      stroke={NOW_STRONG}
      stroke-width="3"
    />
  {/if}
</Clip>
{#if sorted.length > 2 * MAX_LAYERS}
  <path d={rugPath(xs, floor - 12, 12)} stroke={INK} opacity="0.6" />
{:else}
  {#each liftsOf(xs, 2 * radius, 24) as lift, index (index)}
    <circle
      cx={short(xs[index])}
      cy={short(floor - radius - lift)}
      r={radius}
      fill={INK}
      stroke={isNow(index) ? NOW_STRONG : SURFACE}
      stroke-width={isNow(index) ? 3 : 1}
      data-link="row:{rows[index]}"
    />
  {/each}
{/if}
{#if step.kind === 'read' && step.at >= domain[0] && step.at <= domain[1]}
  <path
    d={shown
      .map((index) => `M${short(x(step.at))} ${short(floor - bellHeight((step.at - sorted[index]) / h))}h0`)
      .join('')}
    stroke={colour(0)}
    stroke-width="9"
    stroke-linecap="round"
  />
{/if}

<Label x={box.x} y={top - 12} text={sorted.length > MAX_LAYERS ? 'some of the kernels' : 'the kernels'} fill={MUTED} />
<Label x={box.x + box.width} y={top - 12} text="h = {brief(h, format)}" anchor="end" fill={colour(1)} bold />
<path d="M{short(centre)} {short(level - 6)}v12m0-6H{short(grip)}" stroke={colour(1)} stroke-width="3" fill="none" />
<Handle
  at={[grip, level]}
  name="The bandwidth, {format(h)}"
  onmove={change && (([to]) => widen((to - centre) / unit / base))}
  onnudge={([right, down]) => widen(adjust * 1.15 ** (right - down))}
>
  <circle r="7.5" fill={colour(1)} stroke={SURFACE} stroke-width="2" />
</Handle>
