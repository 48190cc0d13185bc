<!--
@component The cells, nested in one sheet, and shaded if they hold an example. Once a sheet is full of cuts, further
features multiply the sheets, and the fullest lies on top of the pile.
-->
<script lang="ts">
  import { groups, mode, range } from 'd3-array';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, LINE, MUTED, SURFACE } from '#lib/marks/palette.ts';
  import Points from '#lib/marks/Points.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import type { CurseInput } from './model.ts';
  import { fullestSheet, inCells, nestedOf, placeIn } from './places.ts';
  import { cellCount } from './wording.ts';

  let { input, d, box }: { input: CurseInput; d: number; box: Box } = $props();

  const { bins, classifier } = $derived(input);
  const nested = $derived(nestedOf(bins, d));
  const sheets = $derived(bins ** (d - nested));
  /** The pile only hints at its height, which soon passes any that could be drawn. */
  const beneath = $derived(Math.min(sheets - 1, Math.round(3 * Math.log2(d - nested + 1))));
  const depth = $derived(beneath * (box.height > 250 ? 4 : 2));
  const sheet = $derived(inset(box, depth, depth, 0, 0));
  const spread = glide(() => depth);

  const rows = $derived(fullestSheet(input, d));
  const { across, up } = $derived(inCells(input, nested));
  const [width, height] = $derived([sheet.width / across.count, sheet.height / up.count]);
  const positions = $derived(rows.map((row) => placeIn(sheet, [across.places[row], up.places[row]])));

  /** Each filled cell, in the colour of its commonest class. */
  const filled = $derived.by(() => {
    const cells = groups(rows, (row) => across.cells[row] * up.count + up.cells[row]).map(([, members]) => members);
    const square = ([row]: number[]) => {
      const [x, y] = placeIn(sheet, [across.cells[row] / across.count, up.cells[row] / up.count]);
      return `M${short(x)} ${short(y)}h${short(width)}v${-short(height)}h${-short(width)}z`;
    };
    return groups(cells, (members) => mode(members, (row) => classifier.labels[row])).map(([index, alike]) => ({
      index,
      outline: alike.map(square).join(''),
    }));
  });
  const cuts = (columns: number, lines: number) =>
    [
      ...range(1, columns).map((at) => `M${short(sheet.x + (at * sheet.width) / columns)} ${sheet.y}v${sheet.height}`),
      ...range(1, lines).map((at) => `M${sheet.x} ${short(sheet.y + (at * sheet.height) / lines)}h${sheet.width}`),
    ].join('');
</script>

{#each range(beneath, -1, -1) as layer (layer)}
  {const shift = $derived(short((layer * spread.current) / (beneath || 1)))}
  <rect {...sheet} x={sheet.x + shift} y={sheet.y - shift} fill={SURFACE} stroke={FAINT} />
{/each}
<g opacity={short(Math.min(0.4, 0.12 + 3 / width))} data-link="cells">
  {#each filled as { index, outline } (index)}<path d={outline} fill={colour(index)} />{/each}
</g>
<path d={cuts(across.count, up.count)} stroke={LINE} stroke-width="0.8" />
<path d={cuts(bins, d > 1 ? bins : 1)} stroke={FAINT} />
{#key sheets}
  <Points
    {positions}
    classOf={(place) => classifier.labels[rows[place]]}
    radius={clamp(Math.min(width, height) * 0.4, rows.length < 20 ? 5 : 3, box.height > 250 ? 7 : 4.6)}
  />
{/key}
<Label
  x={box.x}
  y={box.y + box.height + 13}
  text={sheets > 1 ? `the fullest of ${cellCount(sheets)} sheets` : 'a cell is shaded if anything lies in it'}
  fill={MUTED}
/>
