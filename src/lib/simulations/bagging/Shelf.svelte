<!-- @component A small picture of each model so far, and of the sample that is being drawn. -->
<script lang="ts">
  import { groups } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { tile } from '#lib/marks/tiling.ts';
  import { capitalised } from '#lib/narration/words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { memberKey } from '#lib/simulation/ensembles.ts';
  import type { BaggingModel } from './model.ts';
  import { classOf, drawsAt, fittedAt, nounOf } from './state.ts';

  interface Props extends ViewProps<BaggingModel> {
    box: Box;
    /** The large picture, and where a row lies in it. */
    plot: Box;
    placeRow: (row: number) => Position;
    picture: Snippet<[number, Box]>;
  }

  let { frame, canvas, change, box, plot, placeRow, picture }: Props = $props();

  const MAX_DOTS = 150;

  const { step, input } = $derived(frame);
  const models = $derived(input.models);
  const fitted = $derived(fittedAt(frame));
  const [one, many] = $derived(nounOf(frame));
  const gap = $derived(canvas.narrow ? 1.5 : 3.5);
  const cells = $derived(
    tile(inset(box, canvas.narrow ? 0 : 20, -gap, 2), models, canvas.narrow ? 1.4 : 1).map((cell) => inset(cell, gap)),
  );

  function dotIn({ x, y, width, height }: Box, row: number): string {
    const [across, down] = placeRow(row);
    const at = [x + (width * (across - plot.x)) / plot.width, y + (height * (down - plot.y)) / plot.height] as const;
    return shapePath(classOf(frame, row), Math.max(1.4, height / (input.table.rowCount > 40 ? 40 : 22)), ...at);
  }
</script>

{#if !canvas.narrow}<Label x={box.x} y={box.y + 8} text="{capitalised(many)}: {fitted} of {models}" bold />{/if}
{#each cells as cell, member (member)}
  {const shape = $derived({
    x: short(cell.x),
    y: short(cell.y),
    width: short(cell.width),
    height: short(cell.height),
    rx: 4,
  })}
  {const isNow = $derived('member' in step && step.member === member)}
  {#if member < fitted}
    <Pressable
      name="Show {one} {member + 1}"
      onpress={change && (() => change({}, `fit.${member + 1}`))}
      link={memberKey(member)}
    >
      <rect {...shape} fill={input.levels.length > 0 ? SURFACE : WASH} />
      {@render picture(member, shape)}
    </Pressable>
  {:else if isNow}
    <rect {...shape} fill={WASH} />
    {#each groups(new Set(drawsAt(frame).subarray(0, MAX_DOTS)), (row) => classOf(frame, row)) as [code, rows] (code)}
      <path d={rows.map((row) => dotIn(cell, row)).join('')} fill={code < 0 ? MUTED : colour(code)} />
    {/each}
  {:else}
    <rect {...shape} fill="none" stroke={FAINT} stroke-dasharray="3 4" />
    {#if cell.height > 30}
      <Label
        x={cell.x + cell.width / 2}
        y={cell.y + cell.height / 2}
        text={String(member + 1)}
        anchor="middle"
        fill={MUTED}
      />
    {/if}
  {/if}
  {#if isNow}<rect {...shape} fill="none" stroke={NOW_STRONG} stroke-width="3" />{/if}
{/each}
