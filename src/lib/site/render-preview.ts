import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';
import { render } from 'svelte/server';
import type { Simulation } from '#lib/simulation/contract.ts';
import Preview from './Preview.svelte';

const FONTS = ['src/lib/slides/export/fonts', 'node_modules/katex/dist/fonts'];

/** resvg knows no CSS variables. */
const lightColours = Object.fromEntries(
  [...readFileSync('src/lib/player/theme.css', 'utf8').matchAll(/(--[\w-]+): light-dark\((#\w+)/g)].map(
    ([, name, colour]) => [name, colour],
  ),
);

export async function renderPreview(simulation: Simulation): Promise<Uint8Array<ArrayBuffer>> {
  const svg = render(Preview, { props: { simulation } }).body.replace(
    /<!--.*?-->|var\((--[\w-]+)\)/g,
    (_, name) => lightColours[name] ?? '',
  );
  // Only resvg can be given fonts, but it crashes on painting a faded mark far outside the picture, as in a close-up.
  const outlined = new Resvg(svg, { font: { loadSystemFonts: false, fontDirs: FONTS } }).toString();
  // With a palette the file is a third of the size.
  const image = sharp(Buffer.from(outlined)).png({ palette: true, effort: 1, dither: 0 });
  return new Uint8Array(await image.toBuffer());
}
