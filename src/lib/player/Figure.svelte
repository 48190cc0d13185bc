<script lang="ts">
  import { canvasFor } from '#lib/marks/canvas.ts';
  import Picture from './Picture.svelte';
  import type { Playback } from './playback.svelte.ts';
  import { Size } from './size.svelte.ts';
  import { drawStills } from './stills.ts';
  import type { Turns } from './turns.svelte.ts';

  interface Props {
    playback: Playback;
    /** Until then, what the server drew stays in place. */
    live?: boolean;
    /** It also stays while the live picture is drawn by these. */
    turns?: Turns;
  }

  let { playback, live = true, turns }: Props = $props();

  const id = $props.id();
  const box = new Size();
  const canvas = $derived(live && box.width > 0 ? canvasFor(box.width, box.height) : undefined);
  const still = $derived(!canvas || turns !== undefined);
</script>

<div data-figure class={{ still, stale: playback.failure }} {@attach box.watch}>
  {#if canvas}
    {#key canvas}
      <Picture
        simulation={playback.simulation}
        frame={playback.frame}
        decimals={playback.decimals}
        clock={playback.clock}
        change={(changes, step) => {
          playback.pace.move();
          playback.change(changes, step);
        }}
        {canvas}
        {turns}
      />
    {/key}
  {/if}
  {#if still}
    <!-- svelte-ignore hydration_html_changed -->
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- Svelte's own output -->
    {@html import.meta.env.SSR ? drawStills(playback, id) : ''}
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    user-select: none;
  }
  div > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
  .stale {
    opacity: 0.3;
  }
  .still > :global([data-canvas='narrow']) {
    display: none;
  }
  @container player (width < 600px) {
    .still > :global([data-canvas='wide']) {
      display: none;
    }
    .still > :global([data-canvas='narrow']) {
      display: block;
    }
  }
</style>
