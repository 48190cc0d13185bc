<!-- @component Each fold's difference as a bar, with their mean, and a band that narrows from spread to standard error. -->
<script lang="ts">
  import { extent, range } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, LINE, MUTED, NOW, NOW_STRONG } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatPercent } from '#lib/narration/numbers.ts';
  import type { PairedFrame } from './model.ts';
  import { foldTicks } from './scores-plane.ts';

  let { frame, box, scores, narrow }: { frame: PairedFrame; box: Box; scores: Plane; narrow: boolean } = $props();

  const stage = getStage();
  const { step, input } = $derived(frame);
  const size = $derived(narrow ? 12 : 14);
  const { differences } = $derived(frame.end.latest('differences')!);
  const count = $derived(differences.length);
  const shown = $derived(step.kind === 'scores' ? 0 : step.kind === 'difference' ? step.pair + 1 : count);
  const mean = $derived(frame.latest('mean')?.mean);

  const plane = $derived.by(() => {
    const centre = frame.end.latest('mean')!.mean;
    const spread = frame.end.latest('spread')?.spread ?? 0;
    const [low, high] = extent([0, centre - spread, centre + spread, ...differences]) as [number, number];
    const room = (high - low) * 0.12 || 0.1;
    return planeOf(
      inset(box, narrow ? 20 : 26, narrow ? 42 : 0, narrow ? 18 : 21, 40),
      [-0.5, count - 0.5],
      [low - room, high + room],
    );
  });
  const pitch = $derived(plane.box.width / count);
  const level = (value: number) => plane.y(clamp(value, ...(plane.y.domain() as [number, number])));

  const band = $derived.by(() => {
    const latest = frame.latest('spread', 'error', 'verdict');
    if (!latest || mean === undefined) return;
    if (latest.kind === 'verdict') return { name: `${formatPercent(1 - input.alpha)} interval`, ends: latest.interval };
    const [name, reach] = latest.kind === 'spread' ? ['± s', latest.spread] : ['± SE', latest.error];
    return { name, ends: [mean - reach, mean + reach] };
  });
  const edges = glide(() => (band?.ends ?? [mean ?? 0, mean ?? 0]).map(level));
  /** A bar starts as the stem between its two scores. */
  const bars = glide(() =>
    input.pairs.map(([a, b], pair) =>
      pair < shown
        ? [plane.x(pair), plane.y(0), plane.y(differences[pair])]
        : [scores.x(pair), scores.y(a), scores.y(b)],
    ),
  );
  const isNow = $derived(['spread', 'error', 'verdict'].includes(step.kind));
  const rule = (y: number) => `M${plane.box.x} ${short(y)}h${short(plane.box.width)}`;
</script>

{#if step.kind !== 'scores'}
  <Label x={box.x + 8} y={box.y + 9} text="↑ B − A" {size} fill={MUTED} />
  <Axes {plane} {...foldTicks(count)} yTicks={plane.y.ticks(narrow || plane.box.height < 200 ? 3 : 5)} />
{/if}
{#if mean !== undefined}
  <Label
    x={box.x + box.width}
    y={box.y + 9}
    text="mean {stage.format(mean)}{band ? `${step.kind === 'verdict' ? ',' : ''} ${band.name}` : ''}"
    anchor="end"
    {size}
    bold
    link="mean band"
  />
{/if}
{#if band}
  {const [bottom, top] = $derived(edges.current)}
  <rect {...plane.box} y={short(top)} height={short(bottom - top)} fill={isNow ? NOW : LINE} data-link="band" />
{/if}
{#each range(shown) as pair (pair)}
  {const [x, foot, tip] = $derived(bars.current[pair].map(short))}
  <path
    d={differences[pair] ? `M${x} ${foot}V${tip}` : `M${x} ${foot - 2}v4`}
    stroke={differences[pair] ? colour(differences[pair] > 0 ? 1 : 0) : MUTED}
    stroke-width={short(Math.min(pitch * 0.56, 22))}
    stroke-linecap="butt"
    data-link="fold:{pair}"
  />
{/each}
{#each pitch > 16 && shown > 0 ? range(shown, count) : [] as pair (pair)}
  <Label x={plane.x(pair)} y={plane.y(0) - 11} text="?" anchor="middle" {size} fill={MUTED} />
{/each}
{#if shown > 0}<path d={rule(plane.y(0))} stroke={MUTED} />{/if}
{#if mean !== undefined}
  {#if step.kind === 'mean'}<path d={rule(plane.y(mean))} stroke={NOW_STRONG} stroke-width="7" />{/if}
  <path d={rule(plane.y(mean))} stroke={INK} stroke-width="2" data-link="mean" />
{/if}
