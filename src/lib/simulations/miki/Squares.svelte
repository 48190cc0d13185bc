<!--
@component A square for each row's answer to each item; they travel as rows and items change places. It is one tab stop:
the arrows choose a square, and Enter or a tap changes it.
-->
<script lang="ts">
  import { range } from 'd3-array';
  import { holds } from '#lib/data/baskets.ts';
  import type { Baskets } from '#lib/data/baskets.ts';
  import { short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import { draggable, nudged } from '#lib/marks/drag.ts';
  import { colour, SURFACE } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { ICONS } from './icons.ts';

  interface Props {
    box: Box;
    baskets: Baskets;
    /** The items, from the top. */
    lines: readonly number[];
    /** By row. */
    places: readonly { x: number; width: number }[];
    /** Its height, where each row is a house and its squares are windows. */
    roof: number;
    fillOf(item: number, yes: boolean): string;
    ontoggle?: (row: number, item: number) => void;
  }

  let { box, baskets, lines, places, roof, fillOf, ontoggle }: Props = $props();

  const BRICK = 1;

  const pitch = $derived(box.height / lines.length);
  const columns = $derived(range(places.length).sort((a, b) => places[a].x - places[b].x));
  const across = glide(() => places.map(({ x, width }) => [x, width]));
  const up = glide(() => baskets.items.map((_, item) => box.y + pitch * Math.max(0, lines.indexOf(item))));

  let chosen = $state([0, 0]);
  const row = $derived(Math.min(chosen[0], places.length - 1));
  const item = $derived(lines.includes(chosen[1]) ? chosen[1] : lines[0]);

  /** Around its column's middle. */
  function squareOf(row: number, item: number): Box {
    const width = across.current[row][1];
    const [inner, gap] = roof ? [width * 0.66, pitch * 0.1] : [width - 2, 1];
    return {
      x: short(-inner / 2),
      y: short(up.current[item] + gap),
      width: short(inner),
      height: short(pitch - 2 * gap),
    };
  }
  const shiftOf = (row: number) => translate(across.current[row][0] + across.current[row][1] / 2, 0);

  function tap([x, y]: Position) {
    const tapped = places.findIndex((place) => x >= place.x && x < place.x + place.width);
    if (tapped < 0) return;
    chosen = [tapped, lines[clamp(Math.floor((y - box.y) / pitch), 0, lines.length - 1)]];
    ontoggle?.(row, item);
  }
  const taps = draggable({ grab: () => undefined, move() {}, tap });

  function onkeydown(event: KeyboardEvent) {
    const by = nudged(event, [0, 0], 1);
    const beside = (list: readonly number[], from: number, places: number) =>
      list[clamp(list.indexOf(from) + places, 0, list.length - 1)];
    if (by) chosen = [beside(columns, row, by[0]), beside(lines, item, by[1])];
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    ontoggle?.(row, item);
  }
</script>

{#snippet squares()}
  {#each places, each}
    <g data-link="row:{each}" transform={shiftOf(each)}>
      {#if roof}
        {const half = $derived(short(across.current[each][1] * 0.44))}
        <path d="M{-half} {box.y - 2}H{half}v{box.height + 4}H{-half}z" fill={colour(BRICK)} opacity="0.22" />
        <path
          d="M{short(-half * 1.12)} {box.y - 2}H{short(half * 1.12)}L0 {box.y - roof}z"
          fill={colour(BRICK)}
          opacity="0.75"
        />
      {/if}
      {#each lines as line (line)}
        {const square = $derived(squareOf(each, line))}
        {const yes = $derived(holds(baskets.items[line], each))}
        {const icon = $derived(roof && yes && ICONS.get(baskets.items[line].name))}
        {const scale = $derived(short(Math.min(square.width, square.height) / 20))}
        <rect {...square} rx="3" fill={fillOf(line, yes)} />
        {#if icon && scale > 0.55}
          <path
            d={icon}
            transform="{translate(0, square.y + square.height / 2)} scale({scale})"
            fill="none"
            stroke={SURFACE}
            stroke-width="1.5"
          />
        {/if}
      {/each}
    </g>
  {/each}
{/snippet}

{#if ontoggle}
  <g
    role="button"
    tabindex="0"
    aria-label="Row {row + 1} {holds(baskets.items[item], row) ? 'has' : 'lacks'} {baskets.items[item]
      .name}. Enter changes that; the arrow keys choose another."
    data-pressable
    {onkeydown}
    {@attach taps}
  >
    <rect {...box} fill="transparent" />
    {@render squares()}
    <rect {...squareOf(row, item)} transform={shiftOf(row)} rx="3" fill="none" data-focus-ring />
  </g>
{:else}
  {@render squares()}
{/if}
