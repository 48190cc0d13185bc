<!-- @component Too many folds to draw apart: a column for each row, a line for each round, and the outcomes beneath. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import { down, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { CrossValidationFrame } from './model.ts';

  let { frame, box, narrow }: { frame: CrossValidationFrame; box: Box; narrow: boolean } = $props();

  const { step, input } = $derived(frame);
  const { folds, labels } = $derived(input);
  const count = $derived(folds.length);
  const size = $derived(narrow ? 12 : 14);
  const [title, body, outcomes] = $derived(down(box, [size + 2, 'rest', size], narrow ? 3 : 8));
  const [width, height] = $derived([body.width / count, body.height / count]);
  const isRuled = $derived(Math.min(width, height) >= 4);
  const scores = $derived(frame.all('test'));
  const wrong = $derived(scores.filter(({ right }) => !right).length);
  const line = glide(() => ('fold' in step ? step.fold : step.kind === 'deal' ? -1 : count));

  const left = (fold: number) => short(body.x + fold * width);
  const top = (round: number) => short(body.y + round * height);
  const block = (fold: number, from: number, to: number, least = 0) =>
    `M${left(fold)} ${top(from)}h${short(Math.max(width, least))}V${top(to)}H${left(fold)}z`;
  const byClass = $derived(groups(range(count), (fold) => labels[folds[fold][0]]));
  const rules = $derived(
    range(1, count).map((at) => `M${left(at)} ${body.y}V${top(count)}M${body.x} ${top(at)}H${left(count)}`),
  );

  /** Where a tick and a cross would be too small to tell apart, only the misses are marked. */
  function outcome({ fold, right }: { fold: number; right: number }) {
    const [start, r] = [`M${left(fold + 0.5)} ${short(outcomes.y + size / 2)}`, short(Math.min(4, width * 0.3))];
    if (width < 7) return right ? '' : `${start}m0 -5v10`;
    return right
      ? `${start}m${-r} 0l${r * 0.7} ${r}l${r * 1.3} ${-2 * r}`
      : `${start}m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  }
</script>

{#snippet rounds(from: number, to: number, opacity: number)}
  {#each byClass as [label, members] (label)}
    <path d={members.map((fold) => block(fold, from, to)).join('')} fill={colour(label)} {opacity} />
  {/each}
{/snippet}

<Label x={title.x} y={title.y + 8} text="{count} rounds, a line each" {size} />
{#if scores.length > 0}
  <Label x={left(count)} y={title.y + 8} text="{scores.length - wrong} right, {wrong} wrong" anchor="end" {size} bold />
{/if}
{@render rounds(0, count, 0.16)}
{@render rounds(0, Math.max(0, line.current), 0.34)}
{#if 'fold' in step}{@render rounds(line.current, line.current + 1, 1)}{/if}
<path
  d={range(count)
    .map((fold) => block(fold, fold, fold + 1, 2))
    .join('')}
  fill={INK}
/>
{#if isRuled}<path d={rules.join('')} stroke={SURFACE} stroke-width={narrow ? 1 : 2} />{/if}
{#if 'fold' in step}
  <circle
    cx={left(line.current + 0.5)}
    cy={top(line.current + 0.5)}
    r={narrow ? 6 : 9}
    fill={NOW_STRONG}
    stroke={INK}
    stroke-width="2"
  />
{/if}
<g fill="none" stroke-linecap="round">
  <path
    d={scores
      .filter(({ right }) => right)
      .map(outcome)
      .join('')}
    stroke={MUTED}
    stroke-width="1.3"
  />
  <path
    d={scores
      .filter(({ right }) => !right)
      .map(outcome)
      .join('')}
    stroke={INK}
    stroke-width={width < 7 ? 1 : 2.2}
  />
</g>
