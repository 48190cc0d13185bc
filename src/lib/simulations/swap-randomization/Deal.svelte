<!-- @component The same rows twice: with their real targets, and as chance has them. A thread leads each target to its new row. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import { meets } from '#lib/algorithms/subgroups/conditions.ts';
  import type { Trial } from '#lib/algorithms/subgroups/validation.ts';
  import { down, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { fitDescription } from '#lib/marks/description.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, MUTED } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { fitText, textWidth } from '#lib/marks/text.ts';
  import Tokens from '#lib/marks/Tokens.svelte';
  import { formatResult } from '#lib/narration/numbers.ts';
  import { flagText } from '#lib/narration/subgroups.ts';
  import { counted } from '#lib/narration/words.ts';
  import { CHANCE, lineUp, REAL, realAt } from './line-up.ts';
  import type { SwapFrame } from './model.ts';
  import Queue from './Queue.svelte';

  let { frame, box, narrow }: { frame: SwapFrame; box: Box; narrow: boolean } = $props();

  const { step } = $derived(frame);
  const { language, target, table, method } = $derived(frame.input);
  const { sample, rows, placeOf } = $derived(lineUp(frame));
  const isWhole = $derived(rows.length === table.rowCount);
  const real = $derived(realAt(frame));
  const drawn = $derived<(Partial<Trial> & { trial: number }) | undefined>(
    step.kind === 'shuffle' ? step : frame.latest('trial'),
  );
  const inTrial = $derived('trial' in step);
  /** Before the first shuffle, its threads already show the way. */
  const sources = $derived((drawn ?? frame.end.all('shuffle')[0])?.sources ?? sample);

  const size = $derived(narrow ? 12 : 14);
  const stride = $derived(box.width / rows.length);
  const radius = $derived(Math.min(box.height / 22, stride * 0.33));
  const tall = $derived(short(3.6 * radius + 10));
  const [key, above, upper, , lower, below] = $derived(down(box, [narrow ? 18 : 0, 22, tall, 'rest', tall, 22]));
  const xOf = (row: number) => box.x + (placeOf(row) + 0.5) * stride;

  const [low, high] = $derived(extent(target.values) as [number, number]);
  function headOf(row: number, x: number, { y }: Box) {
    const value = target.values[row];
    const share = target.kind === 'class' ? 1 : Math.sqrt(0.12 + (0.88 * (value - low)) / (high - low));
    return { x, y: y + radius + 4, radius: radius * share, index: target.kind === 'class' ? 1 - value : 0 };
  }
  // When every row is on show, a deal is kept by its source, so that its target travels to the next row to get it.
  const deals = $derived(
    sample.map((row, place) => ({ from: sources[place], to: row })).sort((a, b) => (isWhole ? a.from - b.from : 0)),
  );
  const dealt = $derived(
    deals.map(({ from, to }) =>
      drawn ? headOf(from, xOf(to), lower) : { ...headOf(from, xOf(from), upper), opacity: 0 },
    ),
  );
  const ends = glide(() => deals.map(({ from, to }) => [xOf(from), xOf(to)]));
  function threadOf([from, to]: number[]): string {
    const [top, bottom] = [upper.y + upper.height + 3, lower.y - 3].map(short);
    const middle = short((top + bottom) / 2);
    return `M${short(from)} ${top}C${short(from)} ${middle} ${short(to)} ${middle} ${short(to)} ${bottom}`;
  }

  const keyText = $derived(fitText(target.kind === 'class' ? flagText(target) : target.name, 140, size, true));
  const keyWidth = $derived(textWidth(keyText, size, true) + 16);
  const shownRows = $derived(`${isWhole ? '' : `${rows.length} of `}${counted(table.rowCount, table.noun)}`);
  const insideOf = ({ description, members }: Partial<Trial> = {}) =>
    rows.map((row) => (description ? meets(language, description, row) : !!members?.includes(row)));
</script>

{#snippet heading(y: number, name: string, tone: number, taken: number, { description, score }: Partial<Trial> = {})}
  {const indent = $derived(textWidth(name, size, true) + 9)}
  {const tally = $derived(
    score && target.kind === 'class' ? `: ${formatResult(score.total)} of ${formatResult(score.size)}` : '',
  )}
  {const room = $derived(box.width - indent - (narrow ? 0 : taken + 14) - textWidth(tally, size))}
  <Label x={box.x} {y} text={name} {size} fill={colour(tone)} bold />
  {#if score}
    {const text = $derived(description ? fitDescription(language, description, room, size) : 'drawn blindly')}
    <Label x={box.x + indent} {y} text={text + tally} {size} />
  {/if}
{/snippet}

{@render heading(above.y + 9, 'Real', REAL, keyWidth, real)}
{@render heading(
  below.y + 14,
  `${method === 'swap' ? 'Shuffle' : 'Trial'} ${drawn?.trial ?? 1}`,
  CHANCE,
  textWidth(shownRows, size),
  drawn,
)}
<circle cx={short(box.x + box.width - keyWidth + 5)} cy={key.y + 9} r="5" fill={colour(0)} />
<Label x={box.x + box.width} y={key.y + 9} text={keyText} {size} anchor="end" fill={colour(0)} bold />
<Label
  x={narrow ? box.x : box.x + box.width}
  y={narrow ? key.y + 9 : below.y + 14}
  text={shownRows}
  {size}
  anchor={narrow ? 'start' : 'end'}
  fill={MUTED}
  maxWidth={narrow ? box.width - keyWidth - 8 : undefined}
/>

<g fill="none" opacity={inTrial ? 1 : drawn ? 0.4 : 0.7}>
  {#each dealt as { index, radius }, deal (deal)}
    <path
      d={threadOf(ends.current[deal])}
      stroke={colour(index)}
      stroke-width={short(radius * (index ? 0.22 : 0.42))}
      opacity={index ? 0.4 : 0.75}
    />
  {/each}
</g>
<Queue box={upper} inside={insideOf(real)} {radius} stroke={colour(REAL)} now={'results' in step || 'p' in step} />
<Queue box={lower} inside={insideOf(drawn)} {radius} stroke={colour(CHANCE)} now={inTrial} headless={!drawn} />
<Tokens tokens={rows.map((row) => headOf(row, xOf(row), upper))} />
<Tokens tokens={dealt} />
