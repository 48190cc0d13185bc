<!-- @component The candidates that go unnamed, as thin bars. Of very many, an even sample is drawn. -->
<script lang="ts">
  import { groups } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, MUTED, WASH } from '#lib/marks/palette.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { Candidate } from './candidates.ts';

  interface Props {
    box: Box;
    candidates: readonly Candidate[];
    before: number | undefined;
    lengthOf: (cost: number) => number;
    toneOf: (candidate: Candidate) => string;
  }

  let { box, candidates, before, lengthOf, toneOf }: Props = $props();

  const MAX_BARS = 60;

  const [top, height] = $derived([box.y + 22, box.height - 22]);
  const stride = $derived(Math.ceil(candidates.length / MAX_BARS));
  const drawn = $derived(candidates.filter((_, place) => place % stride === 0));
  const pitch = $derived(Math.min(height / drawn.length, 14));
  const bars = $derived(
    drawn.map((candidate, place) => ({
      tone: candidate.isPriced ? toneOf(candidate) : WASH,
      line: `M${box.x} ${short(top + (place + 0.5) * pitch)}h${candidate.isPriced ? lengthOf(candidate.cost) : box.width}`,
    })),
  );
</script>

<Label x={box.x} y={box.y + 10} text="the other {formatResult(candidates.length)}" fill={MUTED} />
<g stroke-width={short(pitch * 0.68)} stroke-linecap="butt" opacity="0.65">
  {#each groups(bars, ({ tone }) => tone) as [tone, alike] (tone)}
    <path d={alike.map(({ line }) => line).join('')} stroke={tone} />
  {/each}
</g>
{#if before !== undefined}
  <path d="M{box.x + lengthOf(before)} {top}v{short(drawn.length * pitch)}" stroke={INK} stroke-width="2" />
{/if}
