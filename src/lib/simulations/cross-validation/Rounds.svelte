<!-- @component The folds, and under them a line for each round. The fold that is held back runs down the diagonal. -->
<script lang="ts">
  import { greatest, groups, range, sort } from 'd3-array';
  import { across, down, inset, short, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, LINE, MUTED, NOW, NOW_STRONG, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { picturesOf } from '#lib/marks/pictures.ts';
  import Piles from '#lib/marks/Piles.svelte';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { firstFitting } from '#lib/marks/text.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { hasRegions } from '#lib/simulation/fit-grid.ts';
  import type { CrossValidationModel } from './model.ts';
  import Models from './Models.svelte';

  type Props = Pick<ViewProps<CrossValidationModel>, 'frame' | 'change' | 'asking'> & { box: Box; narrow: boolean };
  let { frame, change, asking, box, narrow }: Props = $props();

  /** Past this many rows, a map for each round could not keep up with a drag. */
  const MAX_MAPPED = 300;

  const stage = getStage();
  const { step, input } = $derived(frame);
  const { table, folds, labels } = $derived(input);
  const count = $derived(folds.length);
  const size = $derived(narrow ? 12 : 14);
  const scores = $derived(frame.all('test'));
  const current = $derived('fold' in step ? step.fold : undefined);
  const begun = $derived(current === undefined ? scores.length : current + 1);

  const right = $derived(box.x + box.width);
  const hasModels = $derived(hasRegions(table) && table.rowCount <= MAX_MAPPED && count <= (narrow ? 6 : 10));
  const modelRoom = $derived(hasModels ? (narrow ? 44 : count > 6 ? 48 : 64) : 0);
  const pileHeight = $derived(narrow ? 38 : box.height > 360 ? 86 : 66);
  const deckHeight = $derived(count === labels.length ? (narrow ? 16 : 28) : pileHeight);
  const [titles, deck, body] = $derived(
    down(inset(box, 0, size * 3.6 + modelRoom, 0, 0), [size + 2, deckHeight, 'rest'], narrow ? 3 : 8),
  );
  const gap = $derived(narrow || count > 10 ? 2 : 5);
  const shares = $derived(folds.map(() => 'rest' as const));
  const columns = $derived(across(deck, shares, gap));
  const lines = $derived(down(body, shares, gap));
  const models = $derived(lines.map((line) => ({ ...line, x: line.x + line.width + 8, width: modelRoom - 10 })));
  const { width } = $derived(columns[0]);
  const { height } = $derived(lines[0]);
  const hasText = $derived(height + gap >= size + 2);

  const cell = (round: number, fold: number) => ({
    x: short(columns[fold].x),
    y: short(lines[round].y),
    width: short(width),
    height: short(height),
    rx: short(Math.min(4, height / 4)),
  });
  const text = (wordings: string[], bold = false) => firstFitting(wordings, width - 2, size, bold);
  /** One wording for every round: the first that fits the largest fold, written in the widest digit. */
  const wording = $derived.by(() => {
    const forms = [
      (right: number, all: number) => `${right} of ${all}`,
      (right: number, all: number) => `${right}/${all}`,
    ];
    const widest = Number(String(folds[0].length).replace(/\d/g, '4'));
    return forms.find((form) => text([form(widest, widest)], true)) ?? ((right: number) => `${right}`);
  });

  /** In each round, the folds that are trained on show their rows, if those would not be tiny. */
  const pitchWith = (deep: number) =>
    Math.min(16, (height - 4) / deep, (width - 6) / Math.ceil(folds[0].length / deep));
  const deep = $derived(greatest([4, 3, 2, 1], pitchWith)!);
  const hasTokens = $derived(pitchWith(deep) >= 8);
  const places = $derived(
    (hasTokens ? folds : []).flatMap((rows, fold) => {
      const [pitch, long] = [pitchWith(deep), Math.ceil(rows.length / deep)];
      return sort(rows, (row) => labels[row]).map((row, place) => {
        const x = columns[fold].x + width / 2 + (Math.floor(place / deep) - (long - 1) / 2) * pitch;
        const y = height / 2 + ((place % deep) - (deep - 1) / 2) * pitch;
        return { fold, label: labels[row], d: shapePath(labels[row], pitch * 0.34, x, y) };
      });
    }),
  );
</script>

{#each columns as column, fold (fold)}
  {const title = $derived(text([`fold ${count}`]) ? `fold ${fold + 1}` : text([`${count}`]) && `${fold + 1}`)}
  <g data-link="fold:{fold}">
    {#if title}
      <Label x={column.x + width / 2} y={titles.y + 8} text={title} anchor="middle" {size} bold={fold === current} />
    {/if}
    <rect
      {...column}
      rx="5"
      fill={SURFACE}
      stroke={fold === current ? NOW_STRONG : LINE}
      stroke-width={fold === current ? 2.5 : 1}
    />
  </g>
{/each}
<Piles
  piles={folds.map((rows, fold) => ({ rows, box: inset(columns[fold], gap * 0.4) }))}
  {labels}
  pictures={picturesOf(table)}
  ringed={step.kind === 'test' ? step.missed : []}
/>
{#if hasModels}
  <Label x={models[0].x + models[0].width / 2} y={body.y - size} text="model" anchor="middle" {size} fill={MUTED} />
  <Models {frame} boxes={models} fitted={asking ? scores.length : begun} />
{/if}
<Label x={right} y={body.y - size} text="score" anchor="end" {size} fill={MUTED} />

{#each lines as line, round (round)}
  {const score = $derived(scores.at(round))}
  {const isNow = $derived(round === current)}
  {const y = $derived(line.y + height / 2)}
  {const others = $derived(range(count).filter((fold) => fold !== round))}
  <Pressable name="Round {round + 1}" link="fold:{round}" onpress={change && (() => change({}, `fold.${round + 1}`))}>
    {#each others as fold (fold)}
      <rect {...cell(round, fold)} fill={isNow || (round < begun && !hasTokens) ? LINE : WASH} />
      {#if (hasTokens ? round >= begun : isNow || round === begun) && hasText && text(['train'])}
        <Label x={columns[fold].x + width / 2} {y} text="train" anchor="middle" {size} fill={isNow ? INK : MUTED} />
      {/if}
    {/each}
    {#if hasTokens && round < begun}
      {const trained = $derived(places.filter(({ fold }) => fold !== round))}
      <g transform={translate(0, line.y)} opacity={isNow ? undefined : 0.5}>
        {#each groups(trained, ({ label }) => label) as [label, tokens] (label)}
          <path d={tokens.map(({ d }) => d).join('')} fill={colour(label)} />
        {/each}
      </g>
    {/if}
    <rect
      {...cell(round, round)}
      fill={isNow ? NOW : current === undefined ? MUTED : FAINT}
      stroke={isNow ? NOW_STRONG : undefined}
      stroke-width="2"
    />
    {#if hasText}
      <Label
        x={columns[round].x + width / 2}
        {y}
        text={text([score ? wording(score.right, score.count) : 'test'], true)}
        anchor="middle"
        {size}
        bold
        fill={current === undefined ? SURFACE : INK}
      />
      <Label
        x={right}
        {y}
        text={score ? stage.format(score.accuracy) : '?'}
        anchor="end"
        {size}
        fill={score ? INK : MUTED}
        bold={isNow}
      />
    {:else}
      {const bar = $derived({ x: right - size * 3, y: short(line.y), height: short(height) })}
      <rect {...bar} width={size * 3} fill={WASH} />
      <rect {...bar} width={short(size * 3 * (score?.accuracy ?? 0))} fill={MUTED} />
    {/if}
  </Pressable>
{/each}
