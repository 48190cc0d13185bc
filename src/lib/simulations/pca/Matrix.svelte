<!-- @component The covariance matrix as shaded cells, and then the components' weights as bars. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { brief } from '#lib/marks/curves.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { unitless } from '#lib/narration/row-words.ts';
  import { componentName } from './explain.ts';
  import type { PcaFrame } from './model.ts';

  let { frame, box, narrow }: { frame: PcaFrame; box: Box; narrow: boolean } = $props();

  const MAX_FEATURES = 6;

  const stage = getStage();
  const { names, pair } = $derived(frame.input);
  const { covariance, components } = $derived(frame.run.result);
  const found = $derived(Math.min(2, frame.all('component').length));
  const size = $derived(narrow ? 12 : names.length === 2 ? 15 : 13);
  const grid = $derived(inset(box, 24, 0, 0, narrow ? 58 : 92));

  /** With many features, the two that are drawn come first, or those that weigh most. */
  const features = $derived.by(() => {
    const weight = (feature: number) =>
      found ? max(range(2), (index) => Math.abs(components[index].weights[feature]))! : Number(pair.includes(feature));
    const ranked = range(names.length).sort((a, b) => weight(b) - weight(a));
    return ranked.slice(0, MAX_FEATURES).sort((a, b) => a - b);
  });
  const height = $derived(grid.height / features.length);
  const width = $derived(grid.width / (found ? 2 : features.length));
  /** A cell too low for a bar under its number is shaded instead. */
  const bar = $derived(height < 21 ? 0 : short(Math.min(height * 0.2, 9)));
  const largest = $derived(max(covariance.flat(), Math.abs)!);
  const cell = (row: number, column: number) => ({
    x: short(grid.x + column * width + 1),
    y: short(grid.y + row * height + 1),
    width: short(width - 2),
    height: short(height - 2),
    rx: 4,
  });
  const part = $derived(features.length < names.length ? `, ${features.length} of ${names.length}` : '');
</script>

<Label x={box.x} y={box.y + 10} text={found ? (part ? `Top ${MAX_FEATURES}` : 'Weights') : `Covariances${part}`} bold />
{#each range(found) as index (index)}
  <Label
    x={grid.x + (index + 0.5) * width}
    y={box.y + 10}
    text={componentName(index)}
    anchor="middle"
    fill={colour(index)}
    link="component:{index}"
    bold
  />
{/each}
{#each found || narrow || width < 60 ? [] : features as feature, column (feature)}
  <Label
    x={grid.x + (column + 0.5) * width}
    y={box.y + 10}
    text={unitless(names[feature])}
    anchor="middle"
    fill={MUTED}
    maxWidth={width - 8}
  />
{/each}
{#each features as feature, row (feature)}
  {const y = $derived(grid.y + (row + 0.5) * height)}
  <Label x={box.x} {y} text={unitless(names[feature])} {size} fill={MUTED} maxWidth={grid.x - box.x - 3} />
  {#each found ? range(2) : features as other, column (other)}
    {const x = $derived(grid.x + (column + 0.5) * width)}
    {const area = $derived(cell(row, column))}
    <rect {...area} fill={WASH} />
    {#if column < found}
      {const weight = $derived(components[column].weights[feature])}
      {const length = $derived((Math.abs(weight) * area.width) / 2)}
      {#if bar > 0}<rect
          x={short(weight < 0 ? x - length : x)}
          y={short(area.y + area.height - bar)}
          width={short(length)}
          height={bar}
          fill={colour(column)}
        />
        <path d="M{short(x)} {short(area.y + area.height)}v{-bar}" stroke={INK} />{:else}<rect
          {...area}
          fill={colour(column)}
          opacity={short(0.4 * Math.abs(weight))}
        />{/if}
      <Label
        {x}
        y={y - bar / 2}
        text={weight !== 0 && Math.abs(weight) < 0.001
          ? '≈ 0'
          : firstFitting([stage.format(weight), formatResult(weight, 2)], width - 2, size)}
        {size}
        anchor="middle"
      />
    {:else if !found && frame.reached('covariance')}
      {const value = $derived(covariance[feature][other])}
      {const isNow = $derived(frame.step.kind === 'covariance' && feature === pair[0] && other === pair[1])}
      <rect {...area} fill={colour(value < 0 ? 3 : 2)} opacity={short((0.3 * Math.abs(value)) / largest)} />
      {#if isNow}<rect {...area} fill="none" stroke={NOW_STRONG} stroke-width="3" />{/if}
      <Label
        {x}
        {y}
        text={firstFitting(
          [brief(value, stage.format), formatResult(value, 1), value < 0 ? '−' : value > 0 ? '+' : '0'],
          width - 2,
          size,
        )}
        {size}
        anchor="middle"
        fill={INK}
      />
    {:else if !found}
      <Label {x} {y} text="?" {size} anchor="middle" fill={MUTED} />
    {/if}
  {/each}
{/each}
