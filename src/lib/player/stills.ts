import { render } from 'svelte/server';
import { CANVASES } from '#lib/marks/canvas.ts';
import Picture from './Picture.svelte';
import type { Playback } from './playback.svelte.ts';

/** The server's picture, in both arrangements. It is replaced and never hydrated, so it needs none of Svelte's markers. */
export function drawStills({ simulation, frame, decimals }: Playback, id: string): string {
  const stills = [CANVASES.wide, CANVASES.narrow].map((canvas) => {
    const props = { simulation, frame, decimals, canvas, change() {} };
    return render(Picture, { props, idPrefix: id + canvas.name }).body;
  });
  return stills.join('').replace(/<!--.*?-->/g, '');
}
