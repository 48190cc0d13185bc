<!-- @component One frame as a self-contained SVG. Without `clock` and `change` it is a still. -->
<script lang="ts">
  import type { Canvas } from '#lib/marks/canvas.ts';
  import { setStage } from '#lib/marks/stage.svelte.ts';
  import { DEFAULT_DECIMALS, formatResult } from '#lib/narration/numbers.ts';
  import { printWords } from '#lib/narration/words.ts';
  import type { Simulation, ViewProps } from '#lib/simulation/contract.ts';
  import type { Clock } from './clock.svelte.ts';
  import type { Turns } from './turns.svelte.ts';

  interface Props extends ViewProps {
    simulation: Simulation;
    canvas: Canvas;
    decimals?: number;
    clock?: Clock;
    turns?: Turns;
  }

  let { simulation, frame, canvas, decimals = DEFAULT_DECIMALS, clock, turns, change, asking }: Props = $props();

  /** While the next step is being asked, this one is no longer what happens now. */
  const RECEDED = '--now: var(--line); --now-strong: var(--faint)';

  setStage({
    get progress() {
      return clock?.progress ?? 1;
    },
    get journey() {
      return clock?.journey ?? 0;
    },
    get turns() {
      return turns;
    },
    format: (value) => formatResult(value, decimals),
  });
</script>

<svg
  viewBox="0 0 {canvas.width} {canvas.height}"
  role={change ? 'group' : 'img'}
  aria-label={printWords(simulation.narration.describe(frame), { decimals })}
  data-canvas={canvas.name}
  style={turns ? 'display: none' : asking ? RECEDED : undefined}
  stroke-linejoin="round"
  stroke-linecap="round"
  text-rendering="geometricPrecision"
>
  <simulation.View {frame} {canvas} {change} {asking} />
</svg>
