<!--
@component ROC space, with a line of its grid for each positive and a column for each negative, in order of score.
Each cell is then a pair, and it lies under the curve if the positive outranks the negative.
-->
<script lang="ts">
  import { groups, pairs, range } from 'd3-array';
  import type { RocPoint } from '#lib/algorithms/learners/roc.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { RocFrame } from './model.ts';

  let { frame, box, narrow, at }: { frame: RocFrame; box: Box; narrow: boolean; at: number } = $props();

  const MAX_DOTTED = 40;

  const stage = getStage();
  const { step, input, run } = $derived(frame);
  const { sides, rows, isPositive } = $derived(input);
  const { points, order, positives, negatives } = $derived(run.result);
  const size = $derived(narrow ? 12 : 14);
  /** Room beside the axes for the cases. */
  const margin = $derived(narrow ? 13 : 20);
  const plane = $derived(planeOf(inset(box, narrow ? 20 : 32, 0, 36 + margin, 28 + margin), [0, 1], [0, 1]));
  const { x, y } = $derived(plane);
  const place = ({ fpr, tpr }: RocPoint): Position => [x(fpr), y(tpr)];
  const isRuled = $derived(plane.box.width / Math.max(positives, negatives) >= (narrow ? 6 : 9));
  const radius = $derived(Math.min(margin * 0.3, (0.33 * plane.box.width) / Math.max(positives, negatives)));
  const rules = $derived(
    range(1, isRuled ? positives : 4)
      .map((line) => `M${x(0)} ${short(y(line / (isRuled ? positives : 4)))}H${x(1)}`)
      .join('') +
      range(1, isRuled ? negatives : 4)
        .map((line) => `M${short(x(line / (isRuled ? negatives : 4)))} ${y(0)}V${y(1)}`)
        .join(''),
  );

  const drawn = $derived(frame.latest('cut')?.point ?? 0);
  const area = $derived(frame.latest('area'));
  const corners = $derived(points.map(place));
  /** A crowded curve keeps only the points that can be told apart. */
  const through = (last: number) =>
    corners.filter((_, point) => point < last && point % Math.ceil(points.length / 600) === 0).concat([corners[last]]);
  const under = (outline: readonly Position[]) => `${polyline(outline)}V${y(0)}H${short(outline[0][0])}Z`;

  // The tip follows the curve, however many points a step passes.
  const travelled = glide(() => at);
  const tip = $derived.by((): Position => {
    const [whole, part] = [Math.min(Math.floor(travelled.current), points.length - 1), travelled.current % 1];
    const [from, to] = [corners[whole], corners[whole + 1] ?? corners[whole]];
    return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  });
  const isSweeping = $derived(step.kind === 'cut' || step.kind === 'rank');
  const trace = $derived(
    isSweeping ? [...through(Math.min(Math.floor(travelled.current), points.length - 1)), tip] : through(drawn),
  );

  /** A stretch has the colour of the class that made it: positives go up, negatives right, and a tie both ways. */
  const stretches = $derived(
    groups(points.length > MAX_DOTTED ? [] : pairs(trace), ([from, to]) =>
      from[0] === to[0] ? colour(sides[0].label) : from[1] === to[1] ? colour(sides[1].label) : INK,
    ),
  );

  const ranked = $derived(
    isRuled ? [true, false].map((side) => order.filter((each) => isPositive[each] === side)) : [],
  );
  const passed = $derived([points[at].tp, points[at].fp]);
</script>

<rect {...plane.box} fill={WASH} />
{#if area}
  <path d={under(trace)} fill={NOW} opacity={step.kind === 'best' ? 0.45 : undefined} data-link="area" />
{:else}
  {#each frame.all('strip') as strip (strip.id)}
    <path d={under([place(strip.from), place(strip.to)])} fill={NOW} opacity={strip === step ? undefined : 0.45} />
  {/each}
{/if}
<path d={rules} stroke={SURFACE} stroke-width={radius > 3 ? 1.5 : 0.8} />
{#if step.kind === 'pairs' && isRuled}
  {const cells = $derived(
    ranked[0].flatMap((high, line) =>
      ranked[1].map((low, column) =>
        input.scores[high] > input.scores[low]
          ? shapePath(0, radius / 2, x((column + 0.5) / negatives), y((line + 0.5) / positives))
          : '',
      ),
    ),
  )}
  <path d={cells.join('')} fill={MUTED} />
{/if}
<path d="M{x(0)} {y(0)}L{x(1)} {y(1)}" stroke={FAINT} stroke-width="1.5" stroke-dasharray="5 5" />
<Axes
  plane={{ ...plane, box: inset(plane.box, narrow ? -1 : -6, 0, -margin, -margin) }}
  xTicks={[0, 0.5, 1]}
  yTicks={[0, 0.5, 1]}
  xTitle={narrow ? 'FPR' : 'false positive rate'}
  yTitle={narrow ? 'TPR' : 'true positive rate'}
/>
{#each ranked as cases, side (side)}
  {const { label } = $derived(sides[side])}
  {#each cases as each, rank (each)}
    {const along = $derived((rank + 0.5) / cases.length)}
    {const to: Position = $derived(side ? [x(along), y(0) + margin * 0.6] : [x(0) - margin * 0.6, y(along)])}
    <path
      d={shapePath(label, radius, ...to)}
      fill={colour(label)}
      opacity={rank < passed[side] ? undefined : 0.25}
      data-link="row:{rows[each]}"
    />
  {/each}
{/each}
{#if area}
  <Label
    x={x(1)}
    y={plane.box.y - (narrow ? 13 : 18)}
    text="AUC {stage.format(area.auc)}"
    anchor="end"
    size={narrow ? 13 : 17}
    bold
    link="area"
  />
{:else if drawn === 0}
  <Label x={x(0) + 8} y={y(1) + size} text="perfect" {size} fill={MUTED} />
  <Label x={x(0.52)} y={y(0.44)} text="guessing" {size} fill={MUTED} />
{/if}

{#if step.kind === 'best'}
  <path
    d="M{short(tip[0])} {short(tip[1])}V{short(y(x.invert(tip[0])))}"
    stroke={NOW_STRONG}
    stroke-width={narrow || points.length > MAX_DOTTED ? 6 : 11}
    stroke-linecap="butt"
  />
{/if}
{#if points.length > MAX_DOTTED}
  <path d={polyline(trace)} fill="none" stroke={INK} stroke-width={narrow ? 2.2 : 3} stroke-linejoin="round" />
{:else}
  {#each stretches as [stroke, parts] (stroke)}
    <path d={parts.map(polyline).join('')} {stroke} stroke-width={narrow ? 3.5 : 5.5} stroke-linecap="round" />
  {/each}
  <path
    d={corners
      .slice(0, drawn + 1)
      .map((corner) => shapePath(0, narrow ? 2.4 : 3.8, ...corner))
      .join('')}
    fill={SURFACE}
    stroke={INK}
    stroke-width={narrow ? 1 : 1.5}
  />
{/if}
{#if isSweeping || step.kind === 'best'}
  <circle
    cx={short(tip[0])}
    cy={short(tip[1])}
    r={narrow ? 5 : 7.5}
    fill={NOW_STRONG}
    stroke={INK}
    stroke-width="2"
    data-link="threshold"
  />
  {#if at > 0}
    {const text = $derived(`(${passed[1]}/${negatives}, ${passed[0]}/${positives})`)}
    <Label
      x={Math.min(tip[0] + size * 0.8, x(1) - textWidth(text, size, true) - 10)}
      y={tip[1] + (y(0) - tip[1] < size * 2 ? -1.2 : 1.2) * size}
      {text}
      {size}
      bold
      halo
    />
  {/if}
{/if}
