<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import { counted } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Gauges from './Gauges.svelte';
  import Links from './Links.svelte';
  import type { SomModel } from './model.ts';
  import Mosaic from './Mosaic.svelte';
  import Net from './Net.svelte';
  import Relief from './Relief.svelte';
  import ReliefKey from './ReliefKey.svelte';
  import { MAX_LETTERED } from './units.ts';

  let { frame, canvas, change }: ViewProps<SomModel> = $props();

  const { input, step } = $derived(frame);
  const { isColours } = $derived(input);
  const { narrow } = $derived(canvas);
  const size = $derived(narrow ? 12 : 13);
  const lettered = $derived(input.grid.places.length <= MAX_LETTERED);
  const pulling = $derived(step.kind === 'neighbourhood' && !isColours);

  const boxes = $derived.by((): Record<'main' | 'relief' | 'heading' | 'gauges' | 'shelf', Box> => {
    if (narrow) {
      const [main, foot] = down(inset(canvas, 4, 10), ['rest', isColours ? 124 : 116], 4);
      const [relief, words] = across(foot, [foot.height * (lettered ? 1.3 : 1), 'rest'], 12);
      const [heading, gauges] = down(words, [isColours ? 24 : 46, 'rest']);
      return { main, relief, heading, gauges, shelf: inset(gauges, -20, 0, 0) };
    }
    const page = inset(canvas, 10, 20);
    if (canvas.name === 'slide' && isColours) {
      const [shelf, main, side] = across(page, [215, 'rest', 260], 24);
      const [heading, gauges] = down(side, ['rest', 84], 16);
      return { main, relief: inset(heading, 26, 0, 0), heading, gauges, shelf };
    }
    const sideWidth = isColours ? 220 : canvas.name === 'slide' ? 330 : 264;
    const [main, side] = across(page, ['rest', sideWidth], 24);
    const heights = [isColours ? 150 : 0, 'rest' as const, canvas.name === 'slide' ? 28 : 66];
    const [shelf, heading, gauges] = down(side, heights, isColours ? 8 : 0);
    return { main, relief: inset(heading, 26, 0, isColours ? 0 : 28), heading, gauges, shelf };
  });
  const { main, relief, heading, gauges, shelf } = $derived(boxes);
  const note = $derived(
    pulling
      ? 'by distance on the grid'
      : lettered
        ? 'mean length of its threads'
        : step.kind === 'map'
          ? `a dot’s area counts its ${input.table.noun[1]}`
          : `the same ${input.grid.places.length} units, on their grid`,
  );
</script>

{#if isColours}
  {#if !narrow}
    <Label
      x={shelf.x}
      y={shelf.y + 9}
      text={counted(input.table.rowCount, input.table.noun)}
      size={14}
      maxWidth={shelf.width}
      bold
    />
  {/if}
  <Mosaic {frame} box={main} shelf={inset(shelf, 24, 0, 0)} />
{:else}
  <Net {frame} {canvas} {change} box={inset(main, 22, 0, 38, narrow ? 26 : 22)} />
  {#if input.columns.length > 2}
    <Label
      x={main.x + main.width}
      y={main.y + 9}
      text="2 of {input.columns.length} features"
      {size}
      anchor="end"
      fill={MUTED}
    />
  {/if}
  <Label
    x={heading.x}
    y={narrow ? heading.y + 29 : relief.y + relief.height + 14}
    text={note}
    {size}
    fill={MUTED}
    maxWidth={heading.width}
  />
{/if}

<Label
  x={heading.x}
  y={heading.y + 9}
  text="{narrow ? '← ' : ''}{pulling ? 'Pull h' : 'U-matrix'}"
  size={size + 1}
  bold
/>
<ReliefKey right={heading.x + heading.width} y={heading.y + 9} {size} {pulling} />
{#if lettered}<Links {frame} box={relief} />{:else}<Relief {frame} box={relief} />{/if}
{#if !(narrow && isColours)}<Gauges {frame} box={gauges} {size} />{/if}
