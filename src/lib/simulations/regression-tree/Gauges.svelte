<!-- @component The numbers that the step compares, as bars on one scale. -->
<script lang="ts">
  import { max } from 'd3-array';
  import Bar from '#lib/marks/Bar.svelte';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import type { Gauges } from './gauges.ts';

  let { title, bars, box }: Gauges & { box: Box } = $props();

  const NAME_WIDTH = 112;
  const VALUE_WIDTH = 68;

  const stage = getStage();
  const most = $derived(max(bars, ({ value }) => value) || 1);
  const pitch = $derived(Math.min(28, (box.height - 17) / bars.length));
</script>

<Label x={box.x} y={box.y + 7} text={title} maxWidth={box.width * 0.7} bold />
{#each bars as { name, value, fill }, at (at)}
  {const y = $derived(box.y + 17 + (at + 0.5) * pitch)}
  <Label x={box.x} {y} text={name} maxWidth={NAME_WIDTH - 6} />
  <Bar
    x={box.x + NAME_WIDTH}
    {y}
    width={box.width - NAME_WIDTH - VALUE_WIDTH}
    height={pitch - 5}
    share={value / most}
    {fill}
  />
  <Label
    x={box.x + box.width - VALUE_WIDTH + 8}
    {y}
    text={value < 1e6 ? stage.format(value) : value.toExponential(2)}
    maxWidth={VALUE_WIDTH}
  />
{/each}
