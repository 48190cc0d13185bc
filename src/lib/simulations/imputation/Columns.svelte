<!-- @component A few rows as columns. A gap is an empty slot, and a donor's column is copied into it. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { short, translate } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, NOW, SURFACE } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import type { Layout } from './layout.ts';
  import { filledRows, gapsOf, TONES } from './state.ts';
  import type { ImputationFrame } from './state.ts';

  let { frame, layout }: { frame: ImputationFrame; layout: Layout } = $props();

  /** A camper van, 28 units long, that stands on (0, 0). */
  const VAN =
    'M-14-4v-11q0-3 3-3h17q2 0 3 2l5 7v5h-2a4.5 4.5 0 0 0-9 0h-6a4.5 4.5 0 0 0-9 0zM-11-15v4h6v-4zM-3-15v4h6v-4zM5-15v4h5l-3-4z' +
    'M-7.5 0a3.3 3.3 0 1 1 .1 0zM7.5 0a3.3 3.3 0 1 1 .1 0z';

  const stage = getStage();
  const { input, run, step } = $derived(frame);
  const { whole, plane, place, thickness } = $derived(layout);
  const floor = $derived(plane.y(0));
  const filled = $derived(filledRows(frame));
  const now = $derived(step.kind === 'fill' ? step.row : undefined);
  const donor = $derived(step.kind === 'fill' && 'donors' in step && !input.coldDeck ? step.donors[0] : undefined);
  const bar = $derived({ x: short(-thickness / 2), width: short(thickness) });
  const upTo = (top: number) => ({ y: short(Math.min(top, floor)), height: short(Math.max(2, Math.abs(floor - top))) });

  /** The step's column slides over from its donor, or else grows from the floor. */
  function topOf(row: number): [x: number, y: number] {
    const [x, y] = place(row, run.result[row]);
    if (row !== now) return [x, y];
    const [fromX, fromY] = donor === undefined ? [x, floor] : place(donor, run.result[row]);
    return [fromX + (x - fromX) * stage.progress, fromY + (y - fromY) * stage.progress];
  }
</script>

{#each gapsOf(frame).filter((row) => row === now || !filled.includes(row)) as row (row)}
  <g transform={translate(place(row, 0)[0], 0)} data-link="row:{row}">
    <rect
      {...bar}
      y={short(whole.y)}
      height={short(floor - whole.y)}
      fill={row === now ? NOW : colour(TONES.filled)}
      fill-opacity={row === now ? undefined : 0.08}
      stroke={row === now ? undefined : colour(TONES.filled)}
      stroke-dasharray="4 3"
    />
    {#if now === undefined && thickness > 16}
      <Label y={(whole.y + floor) / 2} text="?" size={20} anchor="middle" fill={colour(TONES.filled)} bold />
    {/if}
  </g>
{/each}
{#each range(input.ys.length).filter((row) => !Number.isNaN(input.ys[row]) || filled.includes(row)) as row (row)}
  {const [x, y] = $derived(topOf(row))}
  {const isKnown = $derived(!Number.isNaN(input.ys[row]))}
  {const tone = $derived(isKnown ? TONES.known : TONES.filled)}
  {const isActor = $derived(row === now || row === donor)}
  <g
    transform={translate(x, 0)}
    fill={colour(tone)}
    opacity={now !== undefined && !isActor ? 0.6 : undefined}
    data-link="row:{row}"
  >
    <rect {...bar} {...upTo(y)} rx="2" fill-opacity={isActor ? undefined : isKnown ? 0.4 : 0.7} />
    {#if thickness > 20 && input.table.noun[0] === 'van'}
      <!-- The true value's mark takes its place. -->
      {#if isKnown || step.kind !== 'reveal'}<path d={VAN} transform={translate(0, y)} fill-rule="evenodd" />{/if}
    {:else}
      <path d={shapePath(tone, Math.min(6, thickness / 2 + 2), 0, y)} stroke={SURFACE} />
    {/if}
  </g>
{/each}
