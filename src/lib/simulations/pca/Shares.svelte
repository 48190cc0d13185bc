<!-- @component A scree plot: each component's share of the variance. -->
<script lang="ts">
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, LINE, MUTED, NOW } from '#lib/marks/palette.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import { formatPercent } from '#lib/narration/numbers.ts';
  import { componentName } from './explain.ts';
  import type { PcaFrame } from './model.ts';

  let { frame, box, narrow }: { frame: PcaFrame; box: Box; narrow: boolean } = $props();

  const step = $derived(frame.step);
  const all = $derived(frame.run.result.components);
  const components = $derived(all.slice(0, narrow ? 6 : 8));
  const found = $derived(frame.reached('rotate') ? components.length : frame.all('component').length);
  const kept = $derived(step.kind === 'project' ? Math.min(frame.input.k, components.length) : components.length);
  const [first, last] = $derived(
    step.kind === 'component' ? [step.index, step.index + 1] : [0, step.kind === 'project' ? kept : 0],
  );
  const area = $derived(inset(box, 44, 0, 22));
  const width = $derived(area.width / components.length);
  const floor = $derived(short(area.y + area.height));
  const size = $derived(narrow ? 12 : 13);

  const barWidth = $derived(Math.min(width * 0.68, 56));

  function percentOf(share: number): string {
    const least = width < 44 ? 0.01 : 0.001;
    return formatPercent(Math.round(share / least) * least);
  }
</script>

<Label
  x={box.x}
  y={box.y + 10}
  text={components.length < all.length ? `Variance, first ${components.length} of ${all.length}` : 'Variance explained'}
  bold
/>
{#if last > first && first < components.length}
  <rect
    x={short(area.x + first * width)}
    y={short(area.y - 21)}
    width={short((last - first) * width)}
    height={short(area.height + 43)}
    rx="6"
    fill={NOW}
  />
{/if}
<path d="M{area.x} {floor}h{area.width}" stroke={LINE} />
{#each components as { share }, index (index)}
  {const x = $derived(area.x + (index + 0.5) * width)}
  {const height = $derived(Math.max(1, (share / components[0].share) * area.height))}
  <g data-link="component:{index}">
    {#if index < found}
      <rect
        x={short(x - barWidth / 2)}
        y={short(floor - height)}
        width={short(barWidth)}
        height={short(height)}
        rx="2"
        fill={index < kept ? colour(index) : FAINT}
      />
      <Label
        {x}
        y={floor - height - 10}
        text={firstFitting([percentOf(share)], width + 1, size)}
        {size}
        anchor="middle"
        fill={index < kept ? INK : MUTED}
      />
    {/if}
    <Label
      {x}
      y={floor + 12}
      text={firstFitting([width > 34 ? componentName(index) : `${index + 1}`], width - 2, size)}
      {size}
      anchor="middle"
      fill={MUTED}
    />
  </g>
{/each}
