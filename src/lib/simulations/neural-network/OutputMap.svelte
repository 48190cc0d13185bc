<!-- @component The rows over the network's probability, or one unit's value, with the line of each unit of the first hidden layer. -->
<script lang="ts">
  import { emptyPass, forward } from '#lib/algorithms/networks/network.ts';
  import type { Weights } from '#lib/algorithms/networks/network.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED, NOW_STRONG } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import { contourPath, samplesOver } from '#lib/marks/score-grid.ts';
  import Shading from '#lib/marks/Shading.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import SidesMap from '#lib/marks/SidesMap.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { NetworkModel } from './model.ts';
  import { isInPass, letterOf, unitKey } from './state.ts';
  import type { Unit } from './state.ts';
  import { surfacesOf, TILE_LEVELS } from './surfaces.ts';

  interface Props extends ViewProps<NetworkModel> {
    weights: Weights;
    plane: DataPlane;
    enlarged: Unit | undefined;
    dragging: boolean;
  }

  let { frame, canvas, change, weights, plane, enlarged, dragging = $bindable() }: Props = $props();

  /** Past this many, the marks of the mistakes would merge. */
  const MAX_MARKED = 60;
  /** More points than this are small, and need a paler ground. */
  const MAX_ON_DEEP_COLOUR = 150;

  const { input, step } = $derived(frame);
  const { box } = $derived(plane);
  const positions = $derived(input.points.map((_, row) => plane.placeRow(row)));
  const radius = $derived((canvas.narrow ? 4.2 : 5.2) * (positions.length < 12 ? 1.4 : 1));

  // Huge weights make cliffs, which a coarse grid would draw as saws.
  const hasDiverged = $derived(step.kind === 'diverged');
  const samples = $derived(samplesOver(plane, input, dragging ? 28 : hasDiverged ? 200 : 48));
  const corners = $derived(samplesOver(plane, input, 4));
  const scores = $derived(
    surfacesOf(weights, input.activation, samples).at(enlarged?.layer ?? -1)![enlarged?.unit ?? 0],
  );
  const activation = $derived(enlarged ? input.activation : 'sigmoid');
  /** The row that is being followed, or else those that an epoch leaves wrong. */
  const marked = $derived.by(() => {
    if (isInPass(frame)) return [positions[input.row]];
    if (step.kind !== 'epoch' || step.errors > MAX_MARKED || enlarged) return [];
    const pass = emptyPass(weights);
    const answerFor = (row: number) => Number(forward(weights, input.activation, input.points[row], pass) > 0);
    return positions.filter((_, row) => answerFor(row) !== input.labels[row]);
  });
  const lines = glide(() => (weights.length > 1 ? surfacesOf(weights, input.activation, corners)[0] : []));
</script>

<SidesMap sides={input} {plane} {positions} {radius} bind:dragging onedit={change && ((data) => change({ data }))}>
  <Shading
    {box}
    {scores}
    levels={TILE_LEVELS[activation]}
    opacity={positions.length > MAX_ON_DEEP_COLOUR ? 0.055 : 0.095}
    boundary={2.2}
    positiveOnly={activation === 'relu'}
  />
  <Clip {box}>
    {#each lines.current as sums, unit (unit)}
      {const now = $derived('unit' in step && step.layer === 0 && step.unit === unit)}
      <path
        d={contourPath(sums, 0, box)}
        fill="none"
        stroke={now ? NOW_STRONG : MUTED}
        stroke-width={now ? 3 : 1}
        stroke-dasharray={now ? undefined : '4 4'}
        data-link={unitKey(0, unit)}
      />
    {/each}
  </Clip>
  <path d={marked.map((at) => shapePath(0, radius + (isInPass(frame) ? 6 : 3.5), ...at)).join('')} fill={NOW_STRONG} />
  {#if enlarged}
    <Label
      x={box.x + 8}
      y={box.y + box.height - 13}
      text="Unit {letterOf(frame, enlarged.layer, enlarged.unit)} alone"
      bold
      halo
    />
  {/if}
</SidesMap>
