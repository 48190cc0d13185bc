<!-- @component A subgroup's model over the one that it is compared with. The angle between two lines is shaded. -->
<script lang="ts">
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { Line } from '#lib/math/line.ts';
  import { statistic } from './explain.ts';
  import Fit from './Fit.svelte';
  import type { Input, Score } from './model.ts';

  interface Props {
    plane: Plane;
    input: Input;
    score: Score;
    /** The subgroup's. */
    size: number;
    /** A thumbnail has thinner lines, which the formula does not light up. */
    small?: boolean;
  }

  let { plane, input, score, size, small }: Props = $props();

  const { rowCount } = $derived(input.table);
  const fits = $derived(
    [
      { side: 'reference' as const, size: rowCount - (input.against === 'all' ? 0 : size), stroke: MUTED, width: 2 },
      { side: 'inside' as const, size, stroke: colour(0), width: 3.5 },
    ].filter(({ side }) => (size < rowCount || side === 'inside') && isFinite(statistic(score[side], input))),
  );

  // It reaches a fixed way from the crossing, so that lines which differ only in level have none.
  const angle = glide((): Position[] => {
    if (input.model !== 'slope' || fits.length < 2) return [];
    const [inside, reference] = [score.inside, score.reference] as Line[];
    const heightAt = ({ centre, slope }: Line, x: number) => centre[1] + slope * (x - centre[0]);
    const [low, high] = plane.x.domain();
    const reach = high - low;
    const crossing = (heightAt(reference, 0) - heightAt(inside, 0)) / (inside.slope - reference.slope) || 0;
    const middle = clamp(crossing, low - reach, high + reach);
    const corner = (line: Line, by: number): Position => [plane.x(middle + by), plane.y(heightAt(line, middle + by))];
    return [corner(inside, -reach), corner(inside, reach), corner(reference, reach), corner(reference, -reach)];
  });
</script>

{#if angle.current.length > 0}<path d={polyline(angle.current)} fill={colour(1)} opacity={small ? 0.34 : 0.17} />{/if}
{#each fits as { side, width, ...look } (side)}
  <Fit
    {plane}
    line={score[side] as Line}
    ellipse={input.model === 'correlation'}
    width={small ? width * 0.6 : width}
    link={small ? undefined : `fit:${side}`}
    {...look}
  />
{/each}
