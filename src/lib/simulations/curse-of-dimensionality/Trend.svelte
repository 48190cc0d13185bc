<!-- @component A share from 0 to 1 against the number of features, as far as the run has come. -->
<script lang="ts">
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, LINE, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';

  interface Props {
    box: Box;
    dimensions: readonly number[];
    /** For the first few of the dimensions. */
    shares: readonly number[];
    /** With weights, at the last of them. */
    weighted?: number;
    /** What guessing would score. */
    baseline?: number;
    now: boolean;
    top: string;
    size: number;
  }

  let { box, dimensions, shares, weighted, baseline, now, top, size }: Props = $props();

  const plot = $derived(inset(box, 6, 12, size + 6, size * 3.3));
  const most = $derived(Math.max(2, dimensions.at(-1)!));
  /** Logarithmic, as the first few features matter most. */
  const x = (d: number) => plot.x + (plot.width * Math.log(d)) / Math.log(most);
  const y = (share: number) => plot.y + (1 - share) * plot.height;
  const ticks = $derived([
    ...(plot.width > 130 ? [1, 2, 10] : [1, 10]).filter((d) => x(most) - x(d) > size * 2.4),
    most,
  ]);
  const line = $derived(shares.map((share, stage): Position => [x(dimensions[stage]), y(share)]));
  const end = $derived(line.at(-1) ?? ([x(1), y(0)] as const));
  const tip = glide(() => (weighted === undefined ? end : ([end[0], y(weighted)] as const)));
  const drawn = $derived(polyline([...line.slice(0, -1), weighted === undefined ? tip.current : end]));
  const rule = (share: number) => `M${short(plot.x)} ${short(y(share))}h${short(plot.width)}`;
</script>

<g aria-hidden="true">
  {#if line.length > 0}<path d="{drawn}V{short(y(0))}H{short(plot.x)}Z" fill={WASH} />{/if}
  <path d={rule(0) + rule(1)} stroke={LINE} />
  <Label x={plot.x - 9} y={y(1)} text={top} {size} anchor="end" fill={MUTED} />
  <Label x={plot.x - 9} y={y(0) - 3} text="0" {size} anchor="end" fill={MUTED} />
  {#each ticks as d (d)}
    <Label x={x(d)} y={y(0) + size} text={String(d)} {size} anchor="middle" fill={MUTED} />
  {/each}
  {#if x(most) - x(10) > 84}<Label x={x(10) + 14} y={y(0) + size} text="features" {size} fill={MUTED} />{/if}
  {#if baseline !== undefined}
    <path d={rule(baseline)} stroke={FAINT} stroke-dasharray="3 3" />
    <Label x={plot.x + 4} y={y(baseline) + (baseline < 0.4 ? -9 : 9)} text="guessing" {size} fill={MUTED} />
  {/if}
  {#if line.length > 0}
    <path d={drawn} fill="none" stroke={INK} stroke-width="2.5" stroke-linejoin="round" />
    {#if weighted !== undefined}<path d={polyline([end, tip.current])} stroke={NOW_STRONG} stroke-width="4" />{/if}
    <circle
      cx={short(tip.current[0])}
      cy={short(tip.current[1])}
      r="5.5"
      fill={now ? NOW_STRONG : SURFACE}
      stroke={INK}
      stroke-width="1.5"
    />
  {/if}
</g>
