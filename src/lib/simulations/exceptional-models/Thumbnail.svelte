<!-- @component A candidate's own small picture: its rows, and once it is scored, its model against the other. -->
<script lang="ts">
  import type { Measure } from '#lib/algorithms/subgroups/beam-search.ts';
  import { rowsOf } from '#lib/algorithms/subgroups/conditions.ts';
  import type { Description } from '#lib/algorithms/subgroups/conditions.ts';
  import type { Joint } from '#lib/algorithms/subgroups/exceptional.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import { dotsPath } from '#lib/marks/curves.ts';
  import { colour, FAINT, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Fits from './Fits.svelte';
  import type { Input, Score } from './model.ts';

  interface Props {
    box: Box;
    input: Input;
    measure: Measure<Score>;
    description: Description;
    score?: Score;
    /** The tallest bar of any joint distribution. */
    tallest: number;
  }

  let { box, input, measure, description, score, tallest }: Props = $props();

  const MAX_DOTS = 80;

  const { targets, language } = $derived(input);
  const rows = $derived(rowsOf(language, description));

  function barsOf(joint: Joint, side: number): string {
    const stride = box.width / joint.length;
    const barAt = (at: number) => `M${short(box.x + (at + 0.31 + 0.38 * side) * stride)} ${short(box.y + box.height)}`;
    return joint.map((share, at) => `${barAt(at)}v${short((-0.94 * box.height * share) / tallest)}`).join('');
  }
</script>

<Clip {box} radius={4}>
  <rect {...box} fill={SURFACE} />
  {#if targets.kind === 'line'}
    {const plane = $derived(planeOf(box, axisOf(targets.x), axisOf(targets.y)))}
    {const some = $derived([...rows.filter((_, place) => place % Math.ceil(rows.length / MAX_DOTS) === 0)])}
    {const [xs, ys] = $derived([targets.x, targets.y].map(({ values }) => some.map((row) => values[row])))}
    {#if score}<Fits {plane} {input} {score} size={rows.length} small />{/if}
    <path
      d={dotsPath(plane, { xs, ys })}
      stroke={colour(0)}
      stroke-width={score ? 4 : 5}
      stroke-linecap="round"
      opacity="0.7"
    />
  {:else}
    {const joints = $derived((score ? [score.inside, score.reference] : [measure(rows).inside]) as Joint[])}
    {#each joints as joint, side (side)}
      <path
        d={barsOf(joint, side)}
        stroke={side ? FAINT : colour(0)}
        stroke-width={short((0.36 * box.width) / joint.length)}
        stroke-linecap="butt"
      />
    {/each}
  {/if}
</Clip>
