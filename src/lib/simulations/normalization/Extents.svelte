<!-- @component The names of the sheet's two features, and the values at its edges. -->
<script lang="ts">
  import { plottedFeatures } from '#lib/data/table.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour } from '#lib/marks/palette.ts';
  import type { Domain } from '#lib/marks/plane.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { unitless } from '#lib/narration/row-words.ts';
  import type { NormalizationFrame } from './state.ts';

  interface Props {
    frame: NormalizationFrame;
    box: Box;
    /** The most that the sheet can stretch to. */
    room: Box;
    sheet: Box;
    across: Domain;
    up: Domain;
    /** The sheet lies flat among the points’ former places, which the names must keep clear of. */
    isFlat: boolean;
    narrow: boolean;
  }

  let { frame, box, room, sheet, across, up, isFlat, narrow }: Props = $props();

  const { input } = $derived(frame);
  const features = $derived(plottedFeatures(input.table));
  const { x, y, width, height } = $derived(sheet);
  const [[left, right], [low, high]] = $derived([across, up]);
  const brief = (value: number) => formatValue(Math.abs(value) < 1000 ? +value.toPrecision(3) : Math.round(value));
  const outline = $derived(isFlat ? room : sheet);

  /** Once a feature is scaled, it has no unit. */
  function nameOf(feature: number): string {
    const { name } = input.features[feature];
    if (narrow) return unitless(name);
    return frame.reached(`scale.${feature + 1}`) ? `${unitless(name)}, scaled` : name;
  }
</script>

{#if width > textWidth(brief(left) + brief(right))}
  <Label x={x - 4} y={y + height + 19} text={brief(left)} fill={colour(features[0])} halo />
  <Label x={x + width + 4} y={y + height + 19} text={brief(right)} halo anchor="end" fill={colour(features[0])} />
{:else}
  <Label
    x={x + width / 2}
    y={y + height + 19}
    text="{brief(left)} to {brief(right)}"
    anchor="middle"
    fill={colour(features[0])}
  />
{/if}
{#if !narrow}
  <Label
    x={x + width / 2}
    y={outline.y + outline.height + 39}
    halo
    text="{nameOf(features[0])} →"
    anchor="middle"
    fill={colour(features[0])}
    maxWidth={room.width}
  />
{:else if width > textWidth(brief(left) + brief(right)) + 60}
  <Label
    x={x + width / 2}
    y={outline.y + outline.height + 19}
    text={nameOf(features[0])}
    anchor="middle"
    fill={colour(features[0])}
    maxWidth={width - 2 * textWidth(brief(right)) - 8}
    halo
  />
{/if}
{#if features[1] !== undefined}
  {const tone = $derived(colour(features[1]))}
  {const spread = $derived(high > low ? Math.max(height / 2, 8) : 0)}
  <Label x={x - 13} y={y + height / 2 - spread} text={brief(high)} anchor="end" fill={tone} maxWidth={x - box.x + 4} />
  {#if high > low}<Label
      x={x - 13}
      y={y + height / 2 + spread}
      text={brief(low)}
      anchor="end"
      fill={tone}
      maxWidth={x - box.x + 4}
    />{/if}
  {#if !narrow}
    <Label x={x - 40} y={outline.y - 23} text="↑ {nameOf(features[1])}" fill={tone} maxWidth={room.width / 2} />
  {:else if height > 50}
    <Label
      x={x - 13}
      y={y + height / 2}
      text={nameOf(features[1])}
      anchor="end"
      fill={tone}
      maxWidth={x - box.x - 10}
    />
  {/if}
{/if}
