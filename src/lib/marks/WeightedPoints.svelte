<!-- @component Points that grow and shrink between frames. One of radius 0 is drawn hollow, at the usual `size`. -->
<script lang="ts">
  import { translate } from './canvas.ts';
  import type { Position } from './canvas.ts';
  import Label from './Label.svelte';
  import { colour, MUTED, SURFACE } from './palette.ts';
  import Points from './Points.svelte';
  import { shapePath } from './shapes.ts';
  import { glide } from './stage.svelte.ts';

  interface Props {
    positions: readonly Position[];
    radii: readonly number[];
    size: number;
    /** Negative for a row that has no class. */
    classOf: (row: number) => number;
    faded?: (row: number) => boolean;
    /** Writes each row's number on it, or beside it where it is too small. */
    numbered?: boolean;
  }

  let { positions, radii, size, classOf, faded = () => false, numbered }: Props = $props();

  const MAX_SEPARATE = 400;
  const LEAST_RADIUS = 1.8;
  const LEAST_NUMBERED = 7.4;

  const separate = $derived(positions.length <= MAX_SEPARATE);
  const shown = glide(() => (separate ? radii.map((radius) => Math.max(LEAST_RADIUS, radius || size * 0.85)) : []));

  function markOf([x, y]: Position, row: number) {
    const [radius, isHollow, code] = [shown.current[row], radii[row] === 0, classOf(row)];
    const tone = code < 0 ? MUTED : colour(code);
    const isInside = (radii[row] || size) >= LEAST_NUMBERED + (row < 9 ? 0 : 2);
    return { x, y, radius, isHollow, code, tone, isInside, isFaded: faded(row), isNumbered: numbered };
  }

  type Mark = ReturnType<typeof markOf>;
  const isSame = (a: Mark, b: Mark) => (Object.keys(a) as (keyof Mark)[]).every((key) => a[key] === b[key]);
  let before: Mark[] = [];
  /** A drag moves one point. The others keep their objects, so they are not looked at again. */
  const marks = $derived.by(() => {
    const next = separate ? positions.map(markOf) : [];
    return (before = next.map((mark, row) => (row < before.length && isSame(mark, before[row]) ? before[row] : mark)));
  });
</script>

{#if separate}
  <g stroke-width="1.2">
    {#each marks as { x, y, radius, isHollow, code, tone, isInside, isFaded, isNumbered }, row (row)}
      <path
        d={shapePath(code, radius)}
        transform={translate(x, y)}
        fill={isHollow ? SURFACE : tone}
        stroke={isHollow ? tone : radius > 3 ? SURFACE : undefined}
        opacity={isFaded ? 0.25 : undefined}
        data-link="row:{row}"
      />
      {#if isNumbered}
        <Label
          x={isInside ? x : x + radius + 2}
          {y}
          text={String(row + 1)}
          anchor={isInside ? 'middle' : 'start'}
          fill={isInside && !isHollow ? SURFACE : tone}
          bold
        />
      {/if}
    {/each}
  </g>
{:else}
  <Points {positions} {classOf} faded={(row) => radii[row] < size / 2 || faded(row)} />
{/if}
