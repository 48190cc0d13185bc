<!-- @component A table's rows, shared out among boxes: as tokens, which travel if few, or as class shares if tiny. -->
<script lang="ts" module>
  import type { Box } from './canvas.ts';

  export interface Pile {
    box: Box;
    rows: readonly number[];
    /** Its classes are hidden. */
    sealed?: boolean;
  }
</script>

<script lang="ts">
  import { groups, max, min, range } from 'd3-array';
  import { short } from './canvas.ts';
  import { colour, NOW, NOW_STRONG } from './palette.ts';
  import { shapePath } from './shapes.ts';
  import Tokens from './Tokens.svelte';
  import type { PlacedToken } from './Tokens.svelte';

  interface Props {
    /** Every row is in one pile. */
    piles: readonly Pile[];
    labels: Int32Array;
    pictures: readonly string[] | undefined;
    /** Tokens to highlight. */
    ringed: readonly number[];
  }

  let { piles, labels, pictures, ringed }: Props = $props();

  const [MAX_TOKENS, MIN_PITCH, MAX_PITCH] = [200, 7, 50];

  const pitchWith = ({ box, rows }: Pile, lines: number) =>
    Math.min(box.height / lines, box.width / Math.ceil(rows.length / lines));
  const pitch = $derived(
    Math.min(
      MAX_PITCH,
      min(piles, (pile) => max(range(1, 55), (n) => pitchWith(pile, n)))!,
    ),
  );

  const tokens = $derived.by(() => {
    if (pitch < MIN_PITCH) return;
    const placed = new Array<PlacedToken>(labels.length);
    for (const { box, rows, sealed } of piles) {
      const columns = Math.ceil(rows.length / Math.floor(box.height / pitch + 1e-6));
      const lines = Math.ceil(rows.length / columns);
      const stride = Math.min(box.width / columns, pitch * 2);
      for (const [place, row] of rows.toSorted((a, b) => labels[a] - labels[b]).entries()) {
        placed[row] = {
          x: Math.round(box.x + box.width / 2 + (Math.floor(place / lines) - (columns - 1) / 2) * stride),
          y: Math.round(box.y + box.height / 2 + ((place % lines) - (lines - 1) / 2) * pitch),
          radius: pitch * (pitch < 14 ? 0.36 : pictures ? 0.28 : 0.3),
          index: sealed ? -1 : labels[row],
          opacity: sealed ? 0.35 : 1,
          link: `row:${row}`,
        };
      }
    }
    return placed;
  });

  function sharesOf({ box, rows, sealed }: Pile) {
    let top = box.y;
    const classes = groups(rows, (row) => (sealed ? -1 : labels[row])).sort(([a], [b]) => a - b);
    return classes.map(([label, { length }]) => {
      const height = (box.height * length) / rows.length;
      top += height;
      return { label, d: `M${short(box.x)} ${short(top)}v${short(-height)}h${short(box.width)}v${short(height)}z` };
    });
  }
</script>

{#if tokens}
  <path
    d={ringed.map((row) => shapePath(0, pitch * 0.52, tokens[row].x, tokens[row].y)).join('')}
    fill={NOW}
    stroke={NOW_STRONG}
    stroke-width={short(pitch / 12)}
  />
  {#if tokens.length <= MAX_TOKENS}
    <Tokens {tokens} pictures={pitch < 14 ? undefined : pictures} />
  {:else}
    {#each groups(tokens, ({ index }) => index) as [label, crowd] (label)}
      <path d={crowd.map(({ x, y, radius }) => shapePath(label, radius, x, y)).join('')} fill={colour(label)} />
    {/each}
  {/if}
{:else}
  {#each groups(piles.flatMap(sharesOf), ({ label }) => label) as [label, shares] (label)}
    <path d={shares.map(({ d }) => d).join('')} fill={colour(label)} opacity="0.8" />
  {/each}
{/if}
