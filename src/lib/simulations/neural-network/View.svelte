<script lang="ts">
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { columnsOf } from './layout.ts';
  import LossCurve from './LossCurve.svelte';
  import type { NetworkModel } from './model.ts';
  import OutputMap from './OutputMap.svelte';
  import { weightsAt } from './state.ts';
  import type { Unit } from './state.ts';
  import Units from './Units.svelte';
  import UnitStepper from './UnitStepper.svelte';
  import Wires from './Wires.svelte';

  let { frame, canvas, change }: ViewProps<NetworkModel> = $props();

  const { input, step } = $derived(frame);
  /** On a phone, the numbers of a large network's pass need the whole canvas. */
  const isAlone = $derived(
    canvas.narrow &&
      Math.max(...input.sizes) * (input.sizes.length - 2) > 4 &&
      ('unit' in step || step.kind === 'loss'),
  );
  const [network, map, loss] = $derived.by(() => {
    if (canvas.narrow) {
      const [top, bottom] = down(inset(canvas, 2, 14, 0, 4), [154, 'rest'], 4);
      const [left, right] = across(inset(bottom, 22, 0, 38, 28), [192, 'rest'], 36);
      return [isAlone ? inset(canvas, 6, 16, 6, 12) : inset(top, 0, 2, 0, 12), left, right];
    }
    if (canvas.name === 'slide') {
      const [left, middle, right] = across(inset(canvas, 10, 18, 4, 22), [420, 314, 'rest'], 52);
      return [inset(left, 24, 0, 0), inset(middle, 24, 0, 38), inset(right, 24, 0, 38)];
    }
    const [left, right] = across(inset(canvas, 10, 18, 4, 24), ['rest', 310], 54);
    const [top, bottom] = down(inset(right, 24, 0, 20), [280, 'rest'], 66);
    return [inset(left, 24, 0, 0), top, bottom];
  });

  const plane = $derived(dataPlaneOf(map, input.table));
  /** As text, so that a drag, which makes a new list, does not lay the network out again. */
  const layers = $derived(input.sizes.join());
  const columns = $derived(columnsOf(network, layers.split(',').map(Number), canvas.narrow));
  const weights = $derived(weightsAt(frame));
  let dragging = $state(false);
  const scene = $derived(`${layers} ${step.id}`);
  /** The hidden unit that the large map shows in place of the output, until the step or the layers change. */
  let enlarged = $derived.by((): Unit | undefined => void scene);
</script>

<Wires {frame} {columns} {weights} narrow={canvas.narrow} />
{#if !canvas.narrow && input.sizes[0] <= 2}
  {#each ['negative weight', 'positive weight'] as text, side (side)}
    {const y = $derived(network.y + network.height - 12 - 19 * side)}
    <path d="M{network.x - 8} {y}h14" stroke={colour(side)} stroke-width="3" opacity="0.7" />
    <Label x={network.x + 13} {y} text={input.sizes.length > 3 ? text.split(' ')[0] : text} fill={MUTED} />
  {/each}
{/if}
<Units
  {frame}
  {columns}
  {weights}
  {plane}
  {dragging}
  {enlarged}
  top={network.y}
  narrow={canvas.narrow}
  onenlarge={change && !isAlone ? (unit) => (enlarged = unit) : undefined}
/>
{#if !canvas.narrow}
  <UnitStepper
    x={network.x + network.width / 2}
    y={network.y - 18}
    sizes={input.sizes}
    onchange={change && ((units) => change({ units }))}
  />
{/if}
{#if !isAlone}
  <OutputMap {frame} {canvas} {change} {weights} {plane} {enlarged} bind:dragging />
  <LossCurve {frame} box={loss} />
{/if}
