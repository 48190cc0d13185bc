<!-- @component A card for each candidate, best first. Each takes its place as it is scored. -->
<script lang="ts">
  import { max } from 'd3-array';
  import type { Measure } from '#lib/algorithms/subgroups/beam-search.ts';
  import { down, inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import { fitDescription } from '#lib/marks/description.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import { onShow } from '#lib/marks/standings.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { descriptionText, subgroupKey } from '#lib/narration/subgroups.ts';
  import { counted } from '#lib/narration/words.ts';
  import { listAt, scoredSoFar } from '#lib/simulation/beam-search.ts';
  import type { ExceptionalFrame, Score } from './model.ts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    box: Box;
    frame: ExceptionalFrame;
    measure: Measure<Score>;
    grid: readonly [columns: number, rows: number];
    size: number;
    tallest: number;
    go?: (step: string) => void;
  }

  let { box, frame, measure, grid, size, tallest, go }: Props = $props();

  const [HEAD, GAP, MAX_LINES] = [22, 6, 3];

  const stage = getStage();
  const { input, step } = $derived(frame);
  const [columns, rows] = $derived(grid);
  const { language, title, subgroups, waiting, current, beam, settled, onpress } = $derived(listAt(frame, go));

  /** Beyond the first depth, the beam has fixed what is to come. Its order here says nothing of its quality. */
  const coming = $derived.by(() => {
    if (!('depth' in step) || step.depth === 1) return waiting;
    const scored = new Set(subgroups.map(({ id }) => id));
    return scoredSoFar(frame.end)
      .filter(({ id, description }) => description.length === step.depth && !scored.has(id))
      .map(({ description }) => description)
      .sort((a, b) => a[0] - b[0] || a.at(-1)! - b.at(-1)!);
  });
  const cards = $derived(onShow(subgroups, coming, current, columns * rows));

  const [across, up] = $derived([(box.width + GAP) / columns, (box.height - HEAD + GAP) / rows]);
  const card = $derived({ x: 0, y: 0, width: short(across - GAP), height: short(up - GAP) });
  const lines = $derived(Math.min(MAX_LINES, max(cards, ({ description }) => description.length) ?? 1));
  const [name, picture, foot] = $derived(down(inset(card, 4, 5, 2), [lines * (size + 3), 'rest', size + 4], 2));
</script>

<Label x={box.x} y={box.y + 9} text={title} size={size + 1} bold />
<Label x={box.x + box.width} y={box.y + 9} text="by quality" {size} anchor="end" fill={MUTED} />
{#each cards as { description, subgroup }, place (subgroupKey(description))}
  {const key = $derived(subgroupKey(description))}
  {const lit = $derived(settled ? place < beam : key === subgroupKey(current))}
  {const inBeam = $derived(subgroup && place < beam)}
  {const value = $derived(subgroup ? stage.format(subgroup.score.quality) : '?')}
  {const note = $derived(!subgroup ? '' : inBeam ? 'beam' : counted(subgroup.size, input.table.noun))}
  <Travel x={box.x + (place % columns) * across} y={box.y + HEAD + Math.floor(place / columns) * up}>
    <Pressable
      name="Show {descriptionText(language, description)}"
      onpress={subgroup && onpress && (() => onpress(subgroup))}
      link={key}
    >
      <rect {...card} rx="8" fill={lit ? NOW : WASH} stroke={lit || inBeam ? INK : undefined} />
      {#each description.slice(0, lines), line}
        {const part = $derived(description.slice(line, line === lines - 1 ? undefined : line + 1))}
        <Label
          x={name.x + 1}
          y={name.y + (line + 0.5) * (size + 3)}
          text={fitDescription(language, part, name.width - 1, size)}
          {size}
          fill={subgroup ? INK : MUTED}
        />
      {/each}
      <Thumbnail box={picture} {input} {measure} {description} score={subgroup?.score as Score | undefined} {tallest} />
      <Label
        x={foot.x + 1}
        y={foot.y + foot.height / 2}
        text={firstFitting([note], foot.width - textWidth(value, size, true) - 5, size, inBeam)}
        {size}
        fill={lit || inBeam ? INK : MUTED}
        bold={inBeam}
      />
      <Label
        x={foot.x + foot.width - 1}
        y={foot.y + foot.height / 2}
        text={value}
        {size}
        anchor="end"
        fill={!subgroup ? MUTED : lit ? INK : colour(1)}
        maxWidth={foot.width}
        bold
      />
    </Pressable>
  </Travel>
{/each}
