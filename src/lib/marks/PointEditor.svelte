<!--
@component Lets the reader drag, add, relabel and remove the points drawn inside it. It is one tab stop: N and P choose
a point, the arrows move it, Enter relabels it, + adds one beside it and Delete removes it.
-->
<script lang="ts">
  import { minIndex } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { translate } from './canvas.ts';
  import type { Box, Position } from './canvas.ts';
  import { draggable, nudged } from './drag.ts';
  import { awaitTurn } from './stage.svelte.ts';

  interface Props {
    box: Box;
    positions: readonly Position[];
    nameOf: (row: number) => string;
    /** Without it, as in an export, the children are only drawn. */
    onmove: ((row: number, to: Position) => void) | undefined;
    /** A tap on a point. */
    onrelabel?: (row: number) => void;
    /** A tap on empty space. */
    onadd?: (at: Position) => void;
    onremove?: (row: number) => void;
    /** Set while a point is dragged, so that what is costly can be drawn coarsely until it is let go. */
    dragging?: boolean;
    children: Snippet;
  }

  let {
    box,
    positions,
    nameOf,
    onmove,
    onrelabel,
    onadd,
    onremove,
    dragging = $bindable(),
    children,
  }: Props = $props();

  const hasTurn = awaitTurn();
  let chosen = $state(0);
  let holding = false;
  const row = $derived(Math.min(chosen, positions.length - 1));

  const drag = draggable({
    grab([x, y], { pointerType }) {
      const gap = ([px, py]: Position) => Math.hypot(px - x, py - y);
      const nearest = minIndex(positions, gap);
      holding = nearest >= 0 && gap(positions[nearest]) < (pointerType === 'touch' ? 16 : 11);
      if (holding) chosen = nearest;
      return holding ? positions[nearest] : undefined;
    },
    move(to) {
      dragging = true;
      onmove?.(row, to);
    },
    tap: (pointer) => (holding ? onrelabel?.(row) : onadd?.(pointer)),
  });

  function onkeydown(event: KeyboardEvent) {
    if (row < 0) return event.key === '+' && onadd?.([box.x + box.width / 2, box.y + box.height / 2]);
    const [x, y] = positions[row];
    const to = nudged(event, [x, y], 8);
    if (to) return onmove?.(row, to);
    const actions: Record<string, () => void> = {
      n: () => (chosen = (row + 1) % positions.length),
      p: () => (chosen = (row + positions.length - 1) % positions.length),
      Enter: () => onrelabel?.(row),
      '+': () => onadd?.([x + 16, y]),
      Delete: () => onremove?.(row),
    };
    if (!event.ctrlKey && !event.metaKey) actions[event.key]?.();
  }
</script>

{#if onmove}
  <g
    data-points
    role="button"
    tabindex="0"
    aria-label={row < 0
      ? 'No points yet. Plus adds one.'
      : `${nameOf(row)}. Arrow keys move it; N and P choose the next or previous one.`}
    {onkeydown}
    onlostpointercapture={() => (dragging = false)}
    {@attach drag}
  >
    <rect x={box.x} y={box.y} width={box.width} height={box.height} fill="transparent" />
    {#if hasTurn()}{@render children()}{/if}
    {#if row >= 0}<circle r="12" transform={translate(...positions[row])} fill="none" data-focus-ring />{/if}
  </g>
{:else}
  {@render children()}
{/if}
