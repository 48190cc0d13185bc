<!-- @component Where the values come from: a level, a line, a bell curve, another table, or this step's donors. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, NOW_STRONG } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { lineAt } from '#lib/math/line.ts';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import Gift from './Gift.svelte';
  import type { Layout } from './layout.ts';
  import { briefly, TONES } from './state.ts';
  import type { ImputationFrame } from './state.ts';

  let { frame, layout, radius }: { frame: ImputationFrame; layout: Layout; radius: number } = $props();

  const NAME_WIDTH = 90;
  const stage = getStage();
  const { input, step } = $derived(frame);
  const { method, isNominal, coldDeck, table } = $derived(input);
  const { plane, whole, place, thickness } = $derived(layout);
  const knowledge = $derived(frame.latest('learn'));
  const at = (x: number, y: number): Position => [plane.x(x), plane.y(y)];

  const guide = $derived.by(() => {
    if (!knowledge) return [];
    const { typical, line } = knowledge;
    const ends = plane.x.domain();
    if (method === 'mean' || method === 'indicator')
      return ends.map((x) => at(x, method === 'mean' ? typical : input.constant));
    return method === 'prediction' && !isNominal && line ? ends.map((x) => at(x, lineAt(line, x))) : [];
  });
  const bell = $derived(
    knowledge && method === 'distribution' && !isNominal
      ? range(-35, 36).map((tenths): Position => [
          whole.x + whole.width * (1 - 0.2 * Math.exp(-(tenths ** 2) / 200)),
          plane.y(knowledge.typical + (tenths / 10) * knowledge.deviation),
        ])
      : [],
  );

  const target = $derived(step.kind === 'fill' ? place(step.row, step.value) : undefined);
  const origins = $derived.by((): Position[] => {
    if (step.kind !== 'fill') return [];
    if (step.source === 'normal')
      return [[whole.x + whole.width * (1 - 0.2 * Math.exp(-(step.z ** 2) / 2)), plane.y(step.value)]];
    if (!('donors' in step)) return [];
    return step.donors.map((row) => (coldDeck ? at(coldDeck.xs[row], coldDeck.ys[row]) : place(row, input.ys[row])));
  });
  const isDonated = $derived(step.kind === 'fill' && 'donors' in step);

  /** The value leaps from its donor, in an arc that shows even when the two are side by side. */
  function leap([x, y]: Position, [toX, toY]: Position): string {
    const lift = isDonated ? Math.min(44, y - whole.y + 20) : 0;
    return `M${short(x)} ${short(isDonated ? y - radius - 4 : y)}C${[x, y - lift, toX, toY - lift, toX, toY].map(short).join(' ')}`;
  }

  /** The row and its donor are named below, each on the side away from the other. */
  const names = $derived.by(() => {
    if (step.kind !== 'fill' || !target || thickness || (layout.cardWidth && origins.length !== 1)) return [];
    const donor = 'donors' in step && step.donors.length === 1 && !coldDeck ? [step.donors[0]] : [];
    const named = [step.row, ...donor].map((row, index) => {
      const text = rowTitle(table, row);
      return {
        row,
        text,
        x: (index ? origins[0] : target)[0],
        half: Math.min(NAME_WIDTH, textWidth(text, 13, true)) / 2 + 4,
      };
    });
    const [left, right] = named.sort((one, other) => one.x - other.x);
    const overlap = right ? Math.max(0, left.half + right.half - (right.x - left.x)) : 0;
    left.x = clamp(
      left.x - overlap / 2,
      whole.x + left.half,
      whole.x + whole.width - left.half - 2 * (right?.half ?? 0),
    );
    if (right) right.x = clamp(right.x, left.x + left.half + right.half, whole.x + whole.width - right.half);
    const isLow = target[1] + 30 > whole.y + whole.height;
    return named.map((name) => ({ ...name, y: target[1] + (isLow ? (donor.length > 0 ? -46 : -22) : 22) }));
  });
</script>

<Clip box={inset(whole, -1)} radius={0}>
  <path
    d={polyline(bell)}
    fill={colour(TONES.filled)}
    fill-opacity="0.09"
    stroke={colour(TONES.filled)}
    stroke-width="1.5"
  />
  <path d={polyline(guide)} stroke={colour(TONES.filled)} stroke-width="2" />
</Clip>
{#if coldDeck && knowledge}
  <path
    d={Array.from(coldDeck.xs, (x, row) => shapePath(TONES.deck, radius, ...at(x, coldDeck.ys[row]))).join('')}
    fill={colour(TONES.deck)}
    opacity={step.kind === 'reveal' ? 0.25 : undefined}
  />
{/if}
{#if thickness && step.kind === 'fill'}
  {const donor = $derived('donors' in step ? (coldDeck ? 'the other table' : rowTitle(table, step.donors[0])) : '')}
  <Gift
    {layout}
    text="{briefly(step.value)}{donor && ` from ${donor}`}"
    from={isDonated ? origins[0] : undefined}
    to={target!}
  />
{/if}
{#each thickness ? [] : origins as origin, index (index)}
  <path
    d={leap(origin, target!)}
    fill="none"
    stroke={NOW_STRONG}
    stroke-width="3"
    pathLength="1"
    stroke-dasharray={stage.progress < 1 ? `${short(stage.progress)} 1` : undefined}
  />
  {#if isDonated}<circle
      cx={short(origin[0])}
      cy={short(origin[1])}
      r={radius + 3.5}
      fill="none"
      stroke={INK}
      stroke-width="1.5"
    />{/if}
{/each}
{#each names as { row, text, x, y } (row)}
  <Label
    {x}
    {y}
    {text}
    anchor="middle"
    fill={colour(step.kind === 'fill' && row === step.row ? TONES.filled : TONES.known)}
    bold
    halo
    maxWidth={NAME_WIDTH}
    link="row:{row}"
  />
{/each}
