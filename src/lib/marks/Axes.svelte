<!--
@component Ticks and titles around a plane. Leave 38 units below it (20 without a title), about 34 to its left, and 22
above it for the y title.
-->
<script lang="ts">
  import { max } from 'd3-array';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { short } from './canvas.ts';
  import Label from './Label.svelte';
  import { LINE, MUTED } from './palette.ts';
  import type { Plane } from './plane.ts';
  import { awaitTurn } from './stage.svelte.ts';
  import { textWidth } from './text.ts';

  interface Props {
    plane: Plane;
    xTitle?: string;
    yTitle?: string;
    /** Round values that fit, unless given. Give none to leave an axis bare. */
    xTicks?: readonly number[];
    yTicks?: readonly number[];
    formatX?: (value: number) => string;
    formatY?: (value: number) => string;
    /** Horizontal rules and a baseline, as for a chart. */
    grid?: boolean;
  }

  let { plane, xTitle, yTitle, xTicks, yTicks, formatX = formatValue, formatY = compact, grid }: Props = $props();

  /** Short enough for the margin: 12k, 3M, 2e−4. */
  function compact(value: number): string {
    const size = Math.abs(value);
    if (size >= 1e9 || (size > 0 && size < 0.01)) return (+value.toPrecision(3)).toExponential().replaceAll('-', '−');
    if (size >= 1e6) return `${formatValue(value / 1e6)}M`;
    // Four digits are shortened only on an axis of round hundreds, so that years stay years.
    const inThousands = size >= 1e4 || (size >= 1e3 && up.every((tick) => tick % 100 === 0));
    return inThousands ? `${formatValue(value / 1e3)}k` : formatValue(value);
  }

  const hasTurn = awaitTurn();
  const { box, x, y } = $derived(plane);
  const bottom = $derived(box.y + box.height);
  const tickRoom = $derived(Math.max(70, 2 * max(x.ticks(5), (tick) => textWidth(formatX(tick)))! || 0));
  const fitsAcross = (tick: number) => x(tick) + textWidth(formatX(tick)) / 2 < box.x + box.width + 10;
  const across = $derived(xTicks ?? x.ticks(Math.max(2, box.width / tickRoom)).filter(fitsAcross));
  const up = $derived(yTicks ?? y.ticks(Math.max(2, box.height / 60)));
</script>

{#if hasTurn()}<g aria-hidden="true">
    {#if grid}
      <path
        d={[...up.map(y), bottom].map((level) => `M${box.x} ${short(level)}h${short(box.width)}`).join('')}
        stroke={LINE}
      />
    {/if}
    {#each across as tick (tick)}
      <Label x={x(tick)} y={bottom + 13} text={formatX(tick)} anchor="middle" fill={MUTED} />
    {/each}
    {#each up as tick (tick)}
      <Label x={box.x - 7} y={Math.min(y(tick), bottom - 2)} text={formatY(tick)} anchor="end" fill={MUTED} />
    {/each}
    {#if xTitle}
      <Label x={box.x + box.width} y={bottom + 30} text="{xTitle} →" anchor="end" fill={MUTED} maxWidth={box.width} />
    {/if}
    {#if yTitle}
      <Label x={box.x} y={box.y - 13} text="↑ {yTitle}" fill={MUTED} maxWidth={box.width / 2} />
    {/if}
  </g>{/if}
