<!-- @component Too many trees to show their branches: each has a crown that bears its vote. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { colour, LINE, MUTED, NOW } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { memberKey } from '#lib/simulation/ensembles.ts';

  interface Props {
    cells: Box[];
    /** Of each tree so far; negative for one that has no vote. */
    votes: number[];
    lit: readonly number[];
    onopen: ((member: number) => void) | undefined;
  }

  let { cells, votes, lit, onopen }: Props = $props();

  const [{ width, height }] = $derived(cells);
  const radius = $derived(Math.min(width * 0.42, height * 0.32));
  const grown = $derived(votes.length);
  const crownOf = (member: number, code: number, size: number) =>
    shapePath(code, size, cells[member].x + width / 2, cells[member].y + height * 0.4);
  const trunks = $derived(
    cells.map(({ x, y }) => `M${short(x + width / 2)} ${short(y + height * 0.4 + radius)}V${short(y + height * 0.88)}`),
  );
  const frameOf = (member: number) => {
    const { x, y } = cells[member];
    return { x: short(x), y: short(y), width: short(width), height: short(height), rx: 4 };
  };
</script>

{#each lit as member (member)}<rect {...frameOf(member)} fill={NOW} />{/each}
<path d={trunks.slice(0, grown).join('')} stroke={MUTED} stroke-width={short(radius / 4)} />
<path d={trunks.slice(grown).join('')} stroke={LINE} stroke-width={short(radius / 4)} />
{#each groups(range(cells.length), (member) => votes[member] ?? -2) as [code, members] (code)}
  <path
    d={members.map((member) => crownOf(member, 0, radius)).join('')}
    fill={code < 0 ? LINE : colour(code)}
    fill-opacity={code < 0 ? 0.7 : 0.3}
  />
  {#if code >= 0}<path
      d={members.map((member) => crownOf(member, code, radius * 0.46)).join('')}
      fill={colour(code)}
    />{/if}
{/each}
{#each onopen ? range(grown) : [] as member (member)}
  <Pressable name="Watch tree {member + 1} grow" onpress={() => onopen?.(member)} link={memberKey(member)}>
    <rect {...frameOf(member)} fill="transparent" />
  </Pressable>
{/each}
