<!-- @component The shop's customers on a map, and the city that their mean postcode points to. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { polyline, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { CITIES } from './data.ts';
  import type { FeatureTypesFrame } from './model.ts';

  let { frame, column, box, size }: { frame: FeatureTypesFrame; column: number; box: Box; size: number } = $props();

  /** Rough coasts of the mainland and Tasmania, as degrees east and south by turns. */
  const COASTS = [
    [
      114, 22, 117, 20.6, 121, 19.6, 122.5, 17, 126, 14, 129.5, 15, 131, 12.2, 137, 12, 135.5, 15, 140.5, 17.7, 141.6,
      15, 142.4, 10.8, 143.8, 14.3, 145.3, 15, 146.3, 19, 149, 20.6, 153, 25, 153.6, 28.6, 152.5, 32.4, 151.2, 34, 150,
      37.5, 146.4, 39, 145, 38.2, 143.5, 38.8, 140.5, 38, 138.3, 35.4, 137.8, 32.8, 135.7, 34.8, 134, 32.4, 131, 31.5,
      126, 32.3, 123.5, 34, 120, 34, 118, 35, 115, 34.2, 115.7, 31.7, 113.4, 26,
    ],
    [144.7, 40.7, 146.4, 41.2, 148.2, 40.8, 148, 43.1, 146, 43.6],
  ];

  const { piles } = $derived(frame.input.readings[column]);
  const { mean } = $derived(frame.latest('verdict')!.average!);
  const scale = $derived(Math.min(box.height / 36, (box.width - 130) / 36));
  // At these latitudes a degree east is about 0.9 of a degree south.
  const place = (east: number, south: number): Position => [
    box.x + box.width / 2 - 8 + 0.9 * scale * (east - 134),
    box.y + box.height / 2 + scale * (south - 27.6),
  ];
  const outline = (coast: number[]) =>
    `${polyline(range(0, coast.length, 2).map((at) => place(coast[at], coast[at + 1])))}z`;
</script>

<path d={COASTS.map(outline).join('')} fill={WASH} stroke={FAINT} stroke-width="1.5" stroke-linejoin="round" />
{#each Object.entries(CITIES) as [code, { name, east, south }] (code)}
  {const isMean = $derived(+code === mean)}
  {const count = $derived(piles.find(({ value }) => +value === +code)?.rows.length ?? 0)}
  {const side = $derived(east < 146 ? -1 : 1)}
  <g transform={translate(...place(east, south))}>
    <circle r={isMean ? 13 : 10} fill={isMean ? NOW_STRONG : colour(column)} stroke={SURFACE} stroke-width="1.5" />
    {#if isMean}
      <circle r="4" fill={SURFACE} />
      <Label x={18} y={-8} text={name} size={size + 1} bold />
      <Label x={18} y={9} text="nobody" {size} />
    {:else}
      <Label text={String(count)} anchor="middle" {size} fill={SURFACE} bold />
      <Label x={15 * side} y={side < 0 && east > 140 ? 12 : 0} text={name} anchor={side < 0 ? 'end' : 'start'} {size} />
    {/if}
  </g>
{/each}
