<!-- @component Each unit as a small copy of the map, coloured by its value there, with its numbers in the first pass. -->
<script lang="ts">
  import type { Weights } from '#lib/algorithms/networks/network.ts';
  import { numericFeaturesOf } from '#lib/data/table.ts';
  import { inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, NOW, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { cornersOf, samplesOver } from '#lib/marks/score-grid.ts';
  import Shading from '#lib/marks/Shading.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { roundTo } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import { middleOf } from './layout.ts';
  import type { Column } from './layout.ts';
  import type { NetworkFrame } from './model.ts';
  import Ramp from './Ramp.svelte';
  import { inputsTo, isInPass, isOutput, letterOf, passOf, unitKey } from './state.ts';
  import type { Unit } from './state.ts';
  import { surfacesOf, TILE_LEVELS } from './surfaces.ts';

  interface Props {
    frame: NetworkFrame;
    columns: Column[];
    weights: Weights;
    plane: DataPlane;
    top: number;
    narrow: boolean;
    dragging: boolean;
    enlarged: Unit | undefined;
    onenlarge: ((unit: Unit | undefined) => void) | undefined;
  }

  let { frame, columns, weights, plane, top, narrow, dragging, enlarged, onenlarge }: Props = $props();

  const { input, step } = $derived(frame);
  const { activation } = $derived(input);
  const features = $derived(numericFeaturesOf(input.table));

  // Sums in the first layer are linear, so their corners are enough.
  const corners = $derived(cornersOf(plane, input));
  const hasDiverged = $derived(step.kind === 'diverged');
  const samples = $derived(samplesOver(plane, input, dragging ? 12 : hasDiverged ? 60 : 20));
  const surfaces = $derived([
    features.map((_, feature) => corners.map((point) => point[feature])),
    surfacesOf(weights, activation, corners)[0],
    ...surfacesOf(weights, activation, samples).slice(1),
  ]);
  const activationOf = (layer: number) => (layer < 0 ? 'none' : isOutput(frame, layer) ? 'sigmoid' : activation);

  const brief = (value: number) =>
    Math.abs(value) < 1e4
      ? formatValue(roundTo(value, Math.abs(value) < 10 ? 3 : 1))
      : value.toExponential(0).replace('-', '−');

  /** What the pass has found for a unit so far: its sum or its value, and then its δ. */
  function numbersOf(layer: number, unit: number): string[] {
    if (!isInPass(frame) || step.kind === 'update') return [];
    if (layer < 0) return [brief(inputsTo(frame, 0)[unit])];
    const { sums, values, deltas } = passOf(frame);
    const has = (kind: string) => frame.reached(`${kind}.${layer + 1}.${unit + 1}`);
    if (!has('activate')) return has('sum') ? [`z ${brief(sums[layer][unit])}`] : [];
    const value = `${isOutput(frame, layer) ? 'p' : 'h'} ${brief(values[layer][unit])}`;
    return has('delta') ? [value, `δ ${brief(deltas[layer][unit])}`] : [value];
  }

  function isCurrent(layer: number, unit: number): boolean {
    if ('unit' in step) return step.layer === layer && step.unit === unit;
    return step.kind === 'input' ? layer < 0 : step.kind === 'loss' && isOutput(frame, layer);
  }
</script>

{#each columns as { tiles, pitch, captioned }, column (column)}
  {const layer = $derived(column - 1)}
  {const isLast = $derived(isOutput(frame, layer))}
  {const isHidden = $derived(layer >= 0 && !isLast)}
  {#if !narrow && !isHidden}
    <Label x={middleOf(tiles[0])[0]} y={top - 18} text={layer < 0 ? 'Inputs' : 'Output'} anchor="middle" bold />
  {/if}
  {#each tiles as tile, unit (unit)}
    {const [x, y] = $derived(middleOf(tile))}
    {const rx = $derived(Math.min(8, tile.width / 8))}
    {const now = $derived(isCurrent(layer, unit))}
    {const surface = $derived(surfaces[column][unit])}
    {const numbers = $derived(
      pitch < 17
        ? []
        : numbersOf(layer, unit)
            .slice(tile.height < 60 ? -1 : 0)
            .map((text) => (tile.width > 80 ? text.replace(' ', ' = ') : text)),
    )}
    {const isEnlarged = $derived(enlarged?.layer === layer && enlarged.unit === unit)}
    <Pressable
      name={isEnlarged ? 'Show the output on the map' : `Show unit ${letterOf(frame, layer, unit)} on the map`}
      onpress={onenlarge && isHidden ? () => onenlarge(isEnlarged ? undefined : { layer, unit }) : undefined}
      link={unitKey(layer, unit)}
    >
      {#if now && pitch > 17}<rect {...inset(tile, -4)} rx={rx + 3} fill={NOW_STRONG} />{/if}
      <rect {...tile} {rx} fill={SURFACE} />
      {#if tile.width > 16}
        {const Shade = $derived(layer <= 0 ? Ramp : Shading)}
        <Shade
          box={tile}
          scores={surface}
          levels={TILE_LEVELS[activationOf(layer)]}
          opacity={0.16}
          boundary={layer < 0 ? 0 : 1}
          positiveOnly={activationOf(layer) === 'relu'}
        />
      {/if}
      <rect {...tile} {rx} fill="none" stroke={isEnlarged ? INK : MUTED} stroke-width={isEnlarged ? 3 : 1} />
      {#if isHidden}
        {#if captioned}
          <Label {x} y={tile.y + tile.height + 11} text={letterOf(frame, layer, unit)} anchor="middle" fill={MUTED} />
        {:else if numbers.length === 0 && tile.width > 28}
          <Label {x} {y} text={letterOf(frame, layer, unit)} anchor="middle" size={12} halo />
        {/if}
      {:else if captioned}
        <Label
          {x}
          y={tile.y + tile.height + 12}
          text={isLast ? input.names[1] : features[unit].name}
          anchor="middle"
          fill={MUTED}
          maxWidth={narrow ? 76 : Math.min(110, tile.width + 40)}
        />
      {/if}
      {#each numbers as text, line (line)}
        {const size = $derived(narrow ? 12 : 13)}
        {const width = $derived(textWidth(text, size, true) + 8)}
        {const level = $derived(y + 18 * (line - (numbers.length - 1) / 2))}
        <rect
          x={x - width / 2}
          y={level - 8.5}
          {width}
          height="17"
          rx="5"
          fill={now && step.kind !== 'adjust' && line === numbers.length - 1 ? NOW : SURFACE}
        />
        <Label {x} y={level} {text} {size} anchor="middle" fill={INK} bold />
      {/each}
    </Pressable>
  {/each}
{/each}
