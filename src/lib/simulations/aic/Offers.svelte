<!-- @component What each feature saves in misfit, against what it costs: when it went in, or in the latest contest. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { FrameOf } from '#lib/simulation/contract.ts';
  import type { AicModel } from './model.ts';

  let { frame, box, asking }: { frame: FrameOf<AicModel>; box: Box; asking?: boolean } = $props();

  const { input, run, step } = $derived(frame);
  const size = $derived(frame.latest('fit', 'score')!.model.terms.length);
  const offers = $derived(
    frame.end
      .all('score')
      .slice(1, size + 1)
      .flatMap(({ rivals, before }) =>
        rivals.map(({ terms, misfit, penalty }) => ({
          term: terms.at(-1)!,
          saves: Math.max(0, before!.misfit - misfit),
          costs: penalty - before!.penalty,
        })),
      ),
  );
  const kept = $derived(step.kind === 'choose' ? step.models[step.best[0]].terms : run.result[size].terms);
  const skipped = $derived(frame.all('skip').map(({ term }) => term));

  const room = $derived(Math.floor((box.height - 28) / 17));
  const terms = $derived.by(() => {
    const taken = run.result[size].terms;
    return [...taken.slice(-room), ...range(input.names.length).filter((term) => !taken.includes(term))].slice(0, room);
  });
  const pitch = $derived(Math.min(64, (box.height - 28) / terms.length));
  const levels = glide(() =>
    input.names.map(
      (_, term) => box.y + 28 + (terms.includes(term) ? terms.indexOf(term) + 0.5 : terms.length) * pitch,
    ),
  );
  const left = $derived(box.x + Math.min(150, box.width * 0.38));
  const width = $derived(box.x + box.width - 48 - left);
  const latest = $derived(input.names.map((_, term) => offers.findLast((offer) => offer.term === term)));
  const most = $derived(max(latest, (offer) => offer && Math.max(offer.saves, 2 * offer.costs))!);
  const length = (amount: number) => short((width * amount) / most);
  const thickness = $derived(Math.min(22, pitch - 7));
  /** The chart beside it knows each feature by its turn. */
  function numbered(term: number): string {
    const turn = run.result[size].terms.indexOf(term) + 1;
    return turn > 0 ? `${turn}. ${input.names[term]}` : input.names[term];
  }
</script>

<Label x={left} y={box.y + 9} text="saves" fill={colour(0)} bold />
<Label x={left + 50} y={box.y + 9} text="| costs" fill={colour(1)} bold />
{#each terms as term (term)}
  {const y = $derived(short(levels.current[term]))}
  {const offer = $derived(asking ? undefined : latest[term])}
  {const isIn = $derived(kept.includes(term))}
  {#if step.kind === 'choose' ? isIn : kept.at(-1) === term}
    <rect
      x={box.x - 6}
      y={y - pitch / 2 + 1}
      width={box.width + 8}
      height={pitch - 2}
      rx="6"
      fill={NOW}
      opacity="0.6"
    />
  {/if}
  <Label x={box.x} {y} text={numbered(term)} fill={isIn ? INK : MUTED} bold={isIn} maxWidth={left - box.x - 6} />
  <rect x={left} y={y - thickness / 2} {width} height={thickness} fill={WASH} />
  {#if skipped.includes(term)}
    <Label x={left + 6} {y} text="left out" fill={MUTED} />
  {:else if offer}
    <rect
      x={left}
      y={y - thickness / 2}
      width={length(offer.saves)}
      height={thickness}
      fill={colour(0)}
      opacity={isIn ? 1 : 0.45}
    />
    <path
      d="M{left + length(offer.costs)} {y - thickness / 2 - 3}v{thickness + 6}"
      stroke={colour(1)}
      stroke-width="3"
    />
    <Label
      x={box.x + box.width - 2}
      {y}
      text={offer.saves < 0.1 ? '<0.1' : formatResult(offer.saves, offer.saves < 100 ? 1 : 0)}
      anchor="end"
    />
  {/if}
{/each}
