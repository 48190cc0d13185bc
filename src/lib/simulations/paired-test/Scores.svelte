<!-- @component Each fold's two scores, joined by a stem in the winner's colour. -->
<script lang="ts">
  import { range } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED, NOW, SURFACE } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { PairedModel } from './model.ts';
  import { foldTicks, numbersFolds } from './scores-plane.ts';

  type Props = Pick<ViewProps<PairedModel>, 'frame' | 'change'> & { box: Box; plane: Plane; narrow: boolean };
  let { frame, change, box, plane, narrow }: Props = $props();

  const stage = getStage();
  const { step, input } = $derived(frame);
  const { pairs, names } = $derived(input);
  const size = $derived(narrow ? 12 : 14);

  const pitch = $derived(plane.box.width / pairs.length);
  const radius = $derived(clamp(Math.min(pitch * 0.22, plane.box.height / 16), 1.6, 10));
  const { means } = $derived(frame.latest('scores')!);
  /** Means that lie close together push their labels apart. */
  const parted = $derived(Math.max(0, size + 6 - Math.abs(plane.y(means[0]) - plane.y(means[1]))) / 2);

  /** A tie's two marks stand side by side. */
  const positions = $derived(
    pairs.flatMap(([a, b], pair) =>
      [a, b].map((score, side): Position => {
        const aside = a === b ? (side ? 1 : -1) * Math.min(radius * 1.1, pitch / 4) : 0;
        return [plane.x(pair) + aside, plane.y(score)];
      }),
    ),
  );
  const keyB = $derived(box.x + box.width - textWidth(names[1], size, true));
  const keys = $derived([keyB - 32 - textWidth(names[0], size, true), keyB]);

  function move(mark: number, [, y]: Position) {
    const pair = Math.floor(mark / 2);
    change?.({ scores: pairs.with(pair, pairs[pair].with(mark % 2, plane.y.snap(y))) });
  }
</script>

<Label
  x={box.x + 8}
  y={box.y + 9}
  text={firstFitting(['↑ score on each fold', '↑ score'], keys[0] - box.x - 32, size)}
  {size}
  fill={MUTED}
/>
{#each names as name, side (side)}
  <path d={shapePath(side, 4.5, keys[side] - 11, box.y + 9)} fill={colour(side)} />
  <Label x={keys[side]} y={box.y + 9} text={name} {size} fill={colour(side)} bold link="learner:{side}" />
{/each}
{#if step.kind === 'difference'}
  <rect {...inset(plane.box, -8, 0)} x={plane.x(step.pair - 0.5)} width={pitch} rx="4" fill={NOW} />
{/if}
<Axes {plane} xTicks={[]} yTicks={plane.y.ticks(plane.box.height < 150 ? 2 : 5)} grid />
{#if numbersFolds(frame, narrow)}
  <Axes plane={{ ...plane, box: inset(plane.box, 0, 0, -radius) }} {...foldTicks(pairs.length)} yTicks={[]} />
{/if}
{#each means as mean, side (side)}
  {const end = $derived(plane.box.x + plane.box.width)}
  {const y = $derived(plane.y(mean) + (side === Number(means[1] > means[0]) ? -parted : parted))}
  <g data-link="learner:{side}">
    <path
      d="M{plane.box.x} {short(plane.y(mean))}H{short(end)}"
      stroke={colour(side)}
      stroke-width="1.5"
      stroke-dasharray="5 4"
      opacity="0.7"
    />
    <Label
      x={end + 5}
      {y}
      text={brief(mean, stage.format)}
      {size}
      fill={colour(side)}
      maxWidth={box.x + box.width - end}
      bold
    />
  </g>
{/each}
<PointEditor
  box={inset(plane.box, -8, 0)}
  {positions}
  nameOf={(mark) => `${mark % 2 ? 'B' : 'A'} on fold ${Math.floor(mark / 2) + 1}`}
  onmove={change && move}
>
  {#each pairs as [a, b], pair (pair)}
    <g data-link="fold:{pair}">
      <path
        d="M{short(plane.x(pair))} {short(plane.y(a))}V{short(plane.y(b))}"
        stroke={colour(b > a ? 1 : 0)}
        stroke-linecap="butt"
        stroke-width={short(radius * 0.8)}
        opacity="0.45"
      />
      {#each range(2) as side (side)}
        <path
          d={shapePath(side, radius, ...positions[2 * pair + side])}
          fill={colour(side)}
          stroke={SURFACE}
          stroke-width={short(radius / 6)}
        />
      {/each}
    </g>
  {/each}
</PointEditor>
