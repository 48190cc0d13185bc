<!-- @component The street made straight and upright: each row has a lane, and stands in it at its score. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Points from '#lib/marks/Points.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { machineAt, rowsAt } from './model.ts';
  import type { SvmFrame } from './model.ts';

  let { frame, box, narrow }: { frame: SvmFrame; box: Box; narrow: boolean } = $props();

  /** Past this many rows, their lines of slack would merge. */
  const MAX_LINED = 120;
  const MAX_RINGED = 12;

  const { labels } = $derived(frame.input);
  const machine = $derived(machineAt(frame));
  const reach = $derived(Math.ceil(max([2, ...frame.run.result.scores, ...(machine?.scores ?? [])], Math.abs)!));
  const plane = $derived(planeOf(box, [-1.1 * reach, 1.1 * reach], [0, 1]));
  const { x } = $derived(plane);

  const positions = $derived.by(() => {
    const counts = [0, 1].map((side) => labels.filter((label) => label === side).length);
    const placed = [0, 0];
    // Without a boundary all scores are equal, and one class would hide the other if they shared their lanes.
    const laneOf = (side: number) =>
      frame.run.result.margin === undefined
        ? (side * counts[0] + placed[side]++ + 0.5) / labels.length
        : (placed[side]++ + 0.3 + 0.4 * side) / counts[side];
    return Array.from(labels, (side, row): Position => [
      x(machine?.scores[row] ?? 0),
      box.y + 4 + (box.height - 8) * laneOf(side),
    ]);
  });
  const tips = glide(() => (labels.length <= MAX_LINED ? positions : []));
  const slacks = (side: number) =>
    tips.current
      .map(([px, py], row) =>
        labels[row] === side && machine?.slacks[row] ? `M${short(px)} ${short(py)}H${short(x(2 * side - 1))}` : '',
      )
      .join('');
  // The edges are named for as long as their labels have room.
  const ticks = $derived(
    reach > 5 ? x.ticks(4) : range(-reach, reach + 1).filter((score) => reach <= 3 || score % 2 !== 0),
  );
  const ringed = $derived(machine && !narrow && machine.support.length <= MAX_RINGED ? machine.support : []);
  const circles = (rows: readonly number[], size: number) =>
    rows.map((row) => shapePath(0, size, ...positions[row])).join('');
  const upright = (score: number) => `M${short(x(score))} ${box.y}v${box.height}`;
</script>

{#each [-1, 1] as sign, side (side)}
  <rect {...box} x={side ? x(1) : box.x} width={x(-1) - box.x} fill={tint(side)} />
  <path d={upright(sign)} stroke={colour(side)} stroke-dasharray="4 5" />
  <path d={slacks(side)} stroke={colour(side)} stroke-width="2" opacity="0.55" />
{/each}
<Axes {plane} xTicks={ticks} yTicks={[]} xTitle={narrow ? undefined : 'score f(x)'} />
<path d={upright(0)} stroke={INK} stroke-width="1.5" />
<Label
  x={box.x}
  y={box.y - 13}
  text={narrow ? 'Scores' : `Each ${frame.input.table.noun[0]}’s score`}
  maxWidth={box.width}
  bold
/>
<path d={circles(rowsAt(frame), narrow ? 7 : 11)} fill={NOW_STRONG} />
<path d={circles(ringed, 8.5)} fill="none" stroke={INK} stroke-width="1.2" />
<Points {positions} classOf={(row) => labels[row]} radius={narrow ? 3.6 : 5} />
