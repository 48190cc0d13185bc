<!-- @component SMOTE at work on one row: the lines to its neighbours, then the new row part-way along one of them. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { RARE } from '#lib/algorithms/preparation/rebalance.ts';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import Token from '#lib/marks/Token.svelte';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { StepOf } from '#lib/trace/step.ts';
  import type { ResamplingFrame } from './model.ts';

  interface Props {
    step: StepOf<ResamplingFrame['step'], 'neighbours' | 'synthesise'>;
    plane: DataPlane;
    radius: number;
  }

  let { step, plane, radius }: Props = $props();

  const MAX_RANKED = 5;
  const TAG_ROOM = 72;

  const { box } = $derived(plane);
  const made = $derived(step.kind === 'synthesise' ? step : undefined);
  const shown = glide(() => ({
    from: plane.placeRow(step.row),
    others: step.nearest.map(plane.placeRow),
    gap: made?.gap ?? 0,
  }));
  const { from, others, gap } = $derived(shown.current);
  const to = $derived(made ? others[step.nearest.indexOf(made.neighbour)] : from);
  const [dx, dy] = $derived([to[0] - from[0], to[1] - from[1]]);
  const length = $derived(Math.hypot(dx, dy));
  /** A place so far along the line, and off it on the side away from the axes. */
  function along(share: number, off = 0): Position {
    const lift = ((dx + dy > 0 ? 1 : -1) * off) / (length || 1);
    return [from[0] + share * dx + dy * lift, from[1] + share * dy - dx * lift];
  }
  const at = $derived(along(gap));
  const tenths = $derived(range(1, 10).map((tenth) => polyline([along(tenth / 10, 5), along(tenth / 10, -5)])));
  const isMeasured = $derived(length > 90);
  /** Just past one end of a line, where its name is clear of the new row. */
  function beyond([x, y]: Position, [otherX, otherY]: Position) {
    const reach = (radius + 17) / (Math.hypot(x - otherX, y - otherY) || 1);
    return { x: x + (x - otherX) * reach, y: y + (y - otherY) * reach };
  }
  const foot = $derived(box.y + box.height);
  /** The new row's height is read off at the left, unless its tag would cover one of these rows there. */
  const side = $derived(
    [from, ...others].some(([x, y]) => x < box.x + TAG_ROOM && Math.abs(y - at[1]) < radius + 10)
      ? box.x + box.width
      : box.x,
  );
  /** The formula gives the value across too, so its tag gives way to the names of the line's ends. */
  const isFootFree = $derived(
    [beyond(from, to), beyond(to, from)].every(({ x, y }) => Math.abs(x - at[0]) > TAG_ROOM / 2 || y < foot - 34),
  );
</script>

{#snippet tag(text: string, [x, y]: Position, size: number, fill: string)}
  {const half = $derived(textWidth(text, size, true) / 2 + 6)}
  <g
    transform={translate(clamp(x, box.x + half + 3, box.x + box.width - half - 3), clamp(y, box.y + size, foot - size))}
  >
    <rect x={short(-half)} y={-size * 0.75} width={short(2 * half)} height={size * 1.5} rx="5" {fill} stroke={MUTED} />
    <Label {text} {size} anchor="middle" bold />
  </g>
{/snippet}

<g fill="none">
  <path
    d={others.map((other) => polyline([from, other])).join('')}
    stroke={colour(RARE)}
    stroke-width={made ? 1.2 : 2.5}
    stroke-dasharray="5 6"
  />
  {#if made}
    {#if isMeasured}
      <path
        d={polyline([[at[0], foot], at, ...(plane.names[1] ? [[side, at[1]] as const] : [])])}
        stroke={INK}
        stroke-dasharray="1 4"
      />
    {/if}
    <path d={polyline([from, at])} stroke={NOW_STRONG} stroke-width={radius + 2} />
    <path d={polyline([from, to]) + (isMeasured ? tenths.join('') : '')} stroke={INK} stroke-width="1.8" />
  {/if}
</g>
{#each step.nearest as row, rank (row)}
  {#if !made || row === made.neighbour}
    <g transform={translate(...others[rank])} data-link="row:{row}"><Token index={RARE} {radius} /></g>
    {#if made ? isMeasured : rank < MAX_RANKED}
      <Label
        {...beyond(others[rank], from)}
        text={made ? "x'" : String(rank + 1)}
        size={radius + 7}
        anchor="middle"
        bold
        halo
      />
    {/if}
  {/if}
{/each}
<g transform={translate(...from)} data-link="row:{step.row}">
  <Token index={RARE} text={made ? undefined : 'x'} {radius} now={!made} />
</g>
{#if isMeasured}<Label {...beyond(from, to)} text="x" size={radius + 7} anchor="middle" bold halo />{/if}
{#if made}
  <path d={shapePath(RARE, radius, ...at)} fill={NOW} stroke={colour(RARE)} stroke-width="3" />
  {const reach = $derived(radius + 24 + (54 * Math.abs(dy)) / (length || 1))}
  {@render tag(`new: g = ${formatValue(made.gap)}`, along(gap, reach), radius + 4, NOW)}
  {#if isMeasured}
    {const [across, up] = $derived(plane.features)}
    {const valueOf = (feature: number) => formatValue(+made.point[feature].toPrecision(6))}
    {#if isFootFree}{@render tag(valueOf(across), [at[0], foot - 13], 13, SURFACE)}{/if}
    {#if up !== undefined}{@render tag(valueOf(up), [side, at[1]], 13, SURFACE)}{/if}
  {/if}
{/if}
