<!-- @component A bar for each feature's weight. A few measured features get the room for their names. -->
<script lang="ts">
  import { across, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, LINE, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';

  import type { CurseInput } from './model.ts';

  let { input, weights, box }: { input: CurseInput; weights: readonly number[]; box: Box } = $props();

  const { names, own } = $derived(input);
  const plot = $derived(inset(box, 4, 0, 0, 28));
  const y = (weight: number) => short(plot.y + (1 - weight) * plot.height);
  const broad = $derived(Math.min(76, (plot.width * (names.length > own ? 0.7 : 1)) / own));
  const isNamed = $derived(broad >= 48);
  const slots = $derived(
    across(
      plot,
      names.map((_, feature) => (isNamed && feature < own ? broad : 'rest')),
    ),
  );
  const foot = $derived(box.y + box.height + 13);
</script>

<Label x={plot.x} y={box.y - 13} text="↑ weight" fill={MUTED} />
{#each [0, 0.5, 1] as weight (weight)}
  <path d="M{plot.x} {y(weight)}h{plot.width}" stroke={LINE} />
  <Label x={plot.x - 7} y={y(weight)} text={String(weight)} anchor="end" fill={MUTED} />
{/each}
{#each slots as { x, width }, feature (feature)}
  <path
    d="M{short(x + width / 2)} {y(0)}V{y(weights[feature])}"
    stroke={feature < own ? NOW_STRONG : FAINT}
    stroke-width={short(width * 0.8)}
    stroke-linecap="butt"
    data-link="feature:{feature}"
  />
  {#if isNamed && feature < own}
    <Label x={x + width / 2} y={foot} text={names[feature]} anchor="middle" maxWidth={width - 4} />
  {/if}
{/each}
{#if !isNamed}<Label x={plot.x} y={foot} text="{own} real" bold />{/if}
{#if names.length > own}
  <Label x={box.x + box.width} y={foot} text="{names.length - own} noise" anchor="end" fill={MUTED} />
{/if}
