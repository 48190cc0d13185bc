<script lang="ts">
  import type { Playback } from './playback.svelte.ts';
  import { placeLabels, segmentsOf } from './segments.ts';
  import { Size } from './size.svelte.ts';
  import type { Stepper } from './stepper.ts';

  let { playback, stepper }: { playback: Playback; stepper: Stepper } = $props();

  /** Closer gaps than this, in pixels, would leave no track. */
  const MIN_SEGMENT = 10;
  const UNMEASURED_WIDTH = 400;

  const { run, simulation } = $derived(playback);
  const { stops, stepNumber } = $derived(stepper);
  const segments = $derived(segmentsOf(stops.map((stop) => simulation.narration.segment(run.steps[stop], run.input))));
  const current = $derived(segments.findLast(({ first }) => first < stepNumber)!);

  const track = new Size();
  const em = new Size();
  const width = $derived(track.width);
  const labels = $derived(width && em.width ? placeLabels(segments, current, width / em.width) : []);
</script>

<div class="timeline">
  <div class="track" aria-hidden="true" {@attach track.watch}>
    <div class="done" style:scale="{(stepNumber - 1) / Math.max(1, stops.length - 1)} 1"></div>
    {#each segments.length * MIN_SEGMENT > (width || UNMEASURED_WIDTH) ? [] : segments.slice(1) as { first, start } (first)}
      <i style:left="{(start * 100).toFixed(2)}%"></i>
    {/each}
    <span class="em" {@attach em.watch}></span>
    {#each labels as { segment, left } (segment.first)}
      <span class={{ current: segment === current }} style:left="{left}em">{segment.label}</span>
    {/each}
  </div>
  <input
    type="range"
    aria-label="Step"
    aria-valuetext="{stepNumber} of {stops.length}: {current.label}"
    min="1"
    max={stops.length}
    value={stepNumber}
    oninput={({ currentTarget }) => stepper.seek(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .timeline {
    --thumb: 1.2em;
    position: relative;
    flex: 1;
    min-width: 0;
    height: 2.9em;
  }
  .track {
    position: absolute;
    inset: 0.8em calc(var(--thumb) / 2) auto;
    height: 0.36em;
    border-radius: 1em;
    background: var(--line);
  }
  .done {
    height: 100%;
    border-radius: inherit;
    background: var(--ink);
    transform-origin: left;
  }
  i {
    position: absolute;
    top: 0;
    width: 3px;
    height: 100%;
    background: var(--page);
  }
  span {
    position: absolute;
    top: 1.25em;
    font-size: 0.76em;
    line-height: 1.3;
    color: var(--muted);
    white-space: nowrap;
  }
  .em {
    width: 1em;
  }
  .current {
    color: var(--ink);
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    padding-bottom: 0.94em;
    appearance: none;
    border-radius: 0.5em;
    background: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    appearance: none;
    width: var(--thumb);
    height: var(--thumb);
    border: 0.17em solid var(--ink);
    border-radius: 50%;
    background: var(--surface);
  }
  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 0.17em solid var(--ink);
    border-radius: 50%;
    background: var(--surface);
  }
  @media (forced-colors: active) {
    .track {
      border: 1px solid;
    }
    .done {
      background: Highlight;
    }
  }
</style>
