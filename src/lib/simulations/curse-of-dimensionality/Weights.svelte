<!-- @component A bar for each feature's weight. A few measured features get the room for their names. -->
<script lang="ts">
  import Axes from '#lib/marks/Axes.svelte';
  import { across, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import type { CurseInput } from './model.ts';

  let { input, weights, box }: { input: CurseInput; weights: readonly number[]; box: Box } = $props();

  const NAMED_WIDTH = 52;

  const { names, own } = $derived(input);
  const plane = $derived(planeOf(inset(box, 4, 0, 0, 28), [0, 1], [0, 1]));
  const isNamed = $derived(own * NAMED_WIDTH < plane.box.width * 0.7);
  const slots = $derived(
    across(
      plane.box,
      names.map((_, feature) => (isNamed && feature < own ? NAMED_WIDTH : 'rest')),
    ),
  );
  const foot = $derived(box.y + box.height + 13);
</script>

<Axes {plane} xTicks={[]} yTicks={[0, 0.5, 1]} yTitle="weight" grid />
{#each slots as { x, width }, feature (feature)}
  <path
    d="M{short(x + width / 2)} {plane.y(0)}V{short(plane.y(weights[feature]))}"
    stroke={feature < own ? NOW_STRONG : FAINT}
    stroke-width={short(Math.min(width, NAMED_WIDTH) * 0.8)}
    stroke-linecap="butt"
    data-link="feature:{feature}"
  />
  {#if isNamed && feature < own}
    <Label x={x + width / 2} y={foot} text={names[feature]} anchor="middle" maxWidth={width - 4} bold />
  {/if}
{/each}
{#if !isNamed}<Label x={plane.box.x} y={foot} text="{own} real" bold />{/if}
{#if names.length > own}
  <Label x={box.x + box.width} y={foot} text="{names.length - own} noise" anchor="end" fill={MUTED} />
{/if}
