<!--
@component The mean difference on a ruler of standard errors, and what luck alone scores on that ruler. The mean keeps
its place whichever test is used, so the correction is seen to stretch the ruler.
-->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import { densityOf, errorOf, isAsExtreme, overlapOf } from '#lib/algorithms/learners/paired-test.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, NOW_STRONG } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatPercent } from '#lib/narration/numbers.ts';
  import Errors from './Errors.svelte';
  import { TINY_P } from './explain.ts';
  import { heapOf } from './heap.ts';
  import type { PairedFrame } from './model.ts';

  let { frame, box, narrow }: { frame: PairedFrame; box: Box; narrow: boolean } = $props();

  const MAX_REACH = 16;

  const stage = getStage();
  const { step, input } = $derived(frame);
  const { pairs, folds, sides, alpha } = $derived(input);
  const size = $derived(narrow ? 12 : 14);
  const { t, error } = $derived(frame.latest('t')!);
  const { ts } = $derived(frame.end.latest('luck')!);
  const [luck, tail, verdict] = $derived([frame.latest('luck'), frame.latest('p'), frame.latest('verdict')]);

  const ruler = glide(() => {
    const widest = errorOf(frame.latest('error')!.spread, pairs.length, overlapOf(folds));
    const reach = Math.min(MAX_REACH, Math.max((3.6 * widest) / error, 1.45 * Math.abs(t)));
    return { reach, at: clamp(t, -reach, reach) };
  });
  const { reach, at } = $derived(ruler.current);
  const plane = $derived(planeOf(inset(box, narrow ? 46 : 56, 8, 20, 8), [-reach, reach], [0, 1]));
  const { x } = $derived(plane);
  const [floor, right] = $derived([plane.y(0), box.x + box.width]);
  const flagY = $derived(luck ? plane.box.y - size : floor - size * 1.4);

  const unit = $derived(x(1) - x(0));
  const heap = $derived(heapOf(ts, { unit, height: plane.box.height, edge: at }));
  const dots = glide(() => heap.dots.map(([across, up]) => [x(0) + across, luck ? floor - up : box.y]));
  const charted = $derived(range(luck ? ts.length : 0).filter((each) => Math.abs(ts[each]) < reach));
  const extreme = $derived(charted.filter((each) => isAsExtreme(ts[each], t, sides)));
  const dotsOf = (some: number[]) => some.map((each) => `M${dots.current[each].map(short).join(' ')}h0`).join('');

  const curve = (from: number, to: number) =>
    polyline(
      range(161).map((part): Position => {
        const along = from + ((to - from) * part) / 160;
        return [x(along), floor - (densityOf(along, pairs.length - 1) * heap.area) / unit];
      }),
    );
  const ways = $derived(sides === 'two' ? [-1, 1] : [1]);
  const edge = $derived(sides === 'two' ? Math.abs(at) : at);

  const flag = $derived(`t = ${stage.format(t)}${Math.abs(t) > MAX_REACH ? ', off the chart' : ''}`);
  /** The flag flies away from zero, or from the other end of the standard errors if there is no room. */
  const way = $derived(t < 0 ? -1 : 1);
  const flies = $derived((reach - Math.abs(at)) * unit > textWidth(flag, size, true) ? way : -way);
  const finding = $derived(
    tail
      ? tail.p < TINY_P
        ? `p < ${TINY_P}`
        : `p = ${stage.format(tail.p)}`
      : luck && `${luck.extreme} of ${ts.length}`,
  );
</script>

<Label
  x={box.x + 8}
  y={box.y + 12}
  text={luck
    ? `If A and B were equally good${narrow ? '' : `: ${ts.length} typical contests`}`
    : 'The mean, in standard errors'}
  {size}
  bold
/>
{#if finding}
  {const text = $derived(verdict && !narrow ? `${finding}, ${verdict.significant ? '' : 'not '}significant` : finding)}
  <Label x={right - 8} y={box.y + 12} {text} anchor="end" size={narrow ? 13 : 17} bold link="tails" />
{/if}

{#each tail ? ways : [] as side (side)}
  <path d="{curve(side * edge, side * reach)}V{short(floor)}H{short(x(side * edge))}Z" fill={NOW} data-link="tails" />
{/each}
<g stroke-linecap="round" stroke-width={short(heap.diameter)}>
  <path
    d={dotsOf(extreme)}
    stroke={NOW_STRONG}
    stroke-width={short(heap.diameter + (narrow ? 4 : 7))}
    data-link="tails"
  />
  {#each groups(charted, (each) => Number(ts[each] > 0)) as [winner, some] (winner)}
    <path d={dotsOf(some)} stroke={colour(winner)} opacity={tail ? 0.4 : 0.65} />
    <path d={dotsOf(some.filter((each) => extreme.includes(each)))} stroke={colour(winner)} />
  {/each}
</g>
{#if tail}<path d={curve(-reach, reach)} fill="none" stroke={INK} stroke-width="2" />{/if}
<Axes {plane} xTicks={x.ticks(Math.min(2 * reach, narrow ? 7 : 14))} yTicks={[]} grid />

{#if verdict && verdict.critical < reach}
  {const text = $derived(`${formatPercent(alpha)} cut-off`)}
  {const side = $derived(sides === 'two' ? -way : 1)}
  {#each ways as each (each)}
    <path
      d="M{short(x(each * verdict.critical))} {short(floor)}V{short(plane.y(0.8))}"
      stroke={MUTED}
      stroke-dasharray="4 4"
    />
  {/each}
  {#if (reach - verdict.critical) * unit > textWidth(text, size)}
    <Label
      x={x(side * verdict.critical) + side * 6}
      y={plane.y(0.72)}
      {text}
      anchor={side < 0 ? 'end' : 'start'}
      {size}
      fill={MUTED}
      halo
    />
  {/if}
{/if}

<Errors {x} y={flagY} t={at} {size} now={step.kind === 't'} />
<g data-link="t">
  <path d="M{short(x(at))} {short(floor)}V{short(flagY - size * 0.7)}" stroke={INK} stroke-width="2.5" />
  <Label
    x={x(flies === way ? at : 0) + flies * 7}
    y={flagY}
    text={flag}
    anchor={flies > 0 ? 'start' : 'end'}
    {size}
    bold
  />
</g>
