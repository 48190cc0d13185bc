<!-- @component A stem under each place to cut, as tall as its gain or its χ², and the height that it must pass. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { differencesOf } from '#lib/algorithms/discretization/chi-merge.ts';
  import type { Edge } from '#lib/algorithms/discretization/line.ts';
  import type { Group } from '#lib/algorithms/trees/outcome.ts';
  import { allCuts } from '#lib/algorithms/trees/thresholds.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, LINE, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { Queue } from './queue.ts';
  import type { CutFrame } from './state.ts';

  interface Props {
    frame: CutFrame;
    box: Box;
    queue: Queue;
    cuts: readonly Edge[];
    bins: readonly Group[];
    size: number;
    asking?: boolean;
  }

  let { frame, box, queue, cuts, bins, size: textSize, asking }: Props = $props();

  const MAX_HEADS = 60;
  const stage = getStage();

  const { input, step } = $derived(frame);
  const x = $derived(queue.gapAt);
  const isMerging = $derived(input.method === 'merge');

  const stems = $derived.by(() => {
    const { outcome, values, sorted } = input.line;
    if (isMerging) return differencesOf(input.line, bins).map((size, index) => ({ ...cuts[index], size }));
    if (step.kind !== 'search' && step.kind !== 'judge') {
      return frame.all('judge').flatMap(({ cut, gain, accepted }) => (accepted ? [{ ...cut, size: gain }] : []));
    }
    return allCuts(outcome, values, sorted.subarray(step.start, step.end)).map(({ position, gain }) => ({
      position: step.start + position,
      size: gain,
    }));
  });
  const hurdle = $derived(step.kind === 'judge' ? step.cost : frame.latest('singles')?.limit);
  const chosen = $derived(
    step.kind === 'merge'
      ? step.chiSquared
      : step.kind === 'judge'
        ? step.gain
        : step.kind === 'search'
          ? step.score.gain
          : 0,
  );
  const top = $derived(
    isMerging
      ? Math.max(2 * (hurdle ?? 1), max(stems, ({ size }) => size) ?? 0)
      : max(frame.end.all('judge'), ({ gain, cost }) => Math.max(gain, cost)) || 1,
  );
  const foot = $derived(box.y + box.height - 20);
  const y = (size: number) => foot - (size / top) * (box.height - 44);
  const stem = (position: number, size: number) => `M${short(x(position))} ${short(foot)}V${short(y(size))}`;
  const labelX = (position: number) => clamp(x(position), box.x + 16, box.x + box.width - 16);

  const isDone = $derived(!('cut' in step));
  const isRoomy = $derived(
    stems.every((one, index) =>
      stems.slice(index + 1, index + 9).every((other) => Math.abs(labelX(one.position) - labelX(other.position)) > 42),
    ) && stems.length < 13,
  );
  const labelled = $derived(asking ? [] : 'cut' in step ? [{ ...step.cut, size: chosen }] : isRoomy ? stems : []);
  const isHurdleLeft = $derived(labelled.some(({ position }) => x(position) > box.x + box.width - 100));
</script>

<Label
  x={box.x}
  y={foot + 13}
  text={isMerging ? 'How much the neighbouring bins differ: χ²' : 'The gain of a cut at each gap, in bits'}
  size={textSize}
  bold
/>
<path d="M{box.x} {short(foot)}h{box.width}" stroke={LINE} />
<path
  d={stems.map(({ position, size }) => stem(position, size)).join('')}
  stroke={isDone || isMerging ? INK : FAINT}
  stroke-width={clamp(60 / stems.length, 0.4, 3)}
/>
{#if stems.length <= MAX_HEADS}
  <path
    d={stems.map(({ position, size }) => shapePath(-1, 4.5, x(position), y(size))).join('')}
    fill={isDone || isMerging ? INK : MUTED}
  />
{/if}
{#if hurdle !== undefined}
  {const text = $derived(`${isMerging ? 'limit' : 'cost'} ${stage.format(hurdle)}`)}
  <path d="M{box.x} {short(y(hurdle))}h{box.width}" stroke={INK} stroke-dasharray="5 5" />
  <Label
    x={box.x + (isHurdleLeft ? 0 : box.width)}
    y={y(hurdle) - 10}
    {text}
    anchor={isHurdleLeft ? 'start' : 'end'}
    halo
  />
{/if}
{#if 'cut' in step}
  <path d={stem(step.cut.position, chosen)} stroke={NOW_STRONG} stroke-width="4.5" />
  <circle cx={short(x(step.cut.position))} cy={short(y(chosen))} r="7" fill={NOW_STRONG} stroke={INK} />
{/if}
{#each labelled as { position, size } (position)}
  <Label x={labelX(position)} y={y(size) - 17} text={stage.format(size)} anchor="middle" bold halo />
{/each}
