<!-- @component The column of categories, and the columns that slide out of it. -->
<script lang="ts">
  import { range, sort } from 'd3-array';
  import { rowName } from '#lib/data/table.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, MUTED, NOW, SURFACE, tint, WASH } from '#lib/marks/palette.ts';
  import { shapePath } from '#lib/marks/shapes.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { counted } from '#lib/narration/words.ts';
  import type { DummyFrame } from './model.ts';

  let { frame, box, narrow }: { frame: DummyFrame; box: Box; narrow: boolean } = $props();

  const { table, name, levels, tones, codes } = $derived(frame.input);
  const { step } = $derived(frame);
  const size = $derived(narrow ? 12 : 13);
  const [head, foot] = $derived(narrow ? [36, 0] : [46, 20]);
  const room = $derived(box.height - head - foot);

  /** Every level's first row is shown, if there is room. */
  const rows = $derived.by(() => {
    const firsts = levels.map((_, level) => codes.indexOf(level));
    const most = Math.min(table.rowCount, Math.floor(room / (narrow ? 21 : 28)));
    return sort([...new Set([...firsts, ...range(most)])].slice(0, most));
  });
  const pitch = $derived(Math.min(52, room / rows.length));
  const tall = $derived(Math.min(pitch - 4, 28));
  const yOf = (place: number) => short(head + (place + 0.5) * pitch);

  const nameWidth = $derived(narrow ? 0 : levels.length > 5 ? 40 : 66);
  const wordWidth = $derived(narrow ? 78 : 84);
  const made = $derived(frame.all('unfold').length);
  const isNumbered = $derived(frame.reached('number') && made === 0);

  const left = $derived(box.x + nameWidth + wordWidth + 6);
  // On a phone, the column stands in the middle until it has company.
  const wordX = $derived(narrow && made === 0 ? box.x + box.width / 2 - 22 : left - 6 - wordWidth / 2);
  const codeX = $derived(wordX + wordWidth / 2 + 26);
  const width = $derived((box.x + box.width - left) / levels.length);
  const slotX = (level: number) => left + (level + 0.5) * width;
</script>

{#snippet panel(across: number, fill: string)}
  <rect
    x={short(1 - across / 2)}
    width={short(across - 2)}
    height={short(head + rows.length * pitch + 2)}
    rx="7"
    {fill}
  />
{/snippet}

{#snippet tile(x: number, y: number, across: number, fill: string)}
  <rect x={short(x - across / 2)} y={short(y - tall / 2)} width={short(across)} height={short(tall)} rx="6" {fill} />
{/snippet}

{#each levels as level, index (tones[index])}
  {const tone = $derived(tones[index])}
  {const isDropped = $derived(index === 0 && frame.reached('drop'))}
  {const isNow = $derived(step.kind === 'unfold' ? step.level === index : step.kind === 'drop' && isDropped)}
  <Travel x={made > 0 ? slotX(index) : wordX} y={box.y} opacity={Math.sign(made)} link="level:{index}">
    {#if made > 0}
      {@render panel(width, isNow ? NOW : WASH)}
      <path d={shapePath(tone, 5, 0, width < 38 ? head / 2 : head * 0.28)} fill={isDropped ? FAINT : colour(tone)} />
      {#if width >= 38}
        <Label
          y={head * 0.7}
          text={level}
          {size}
          anchor="middle"
          fill={isDropped ? MUTED : colour(tone)}
          maxWidth={width - 3}
        />
      {/if}{/if}
  </Travel>
  <Travel x={index < made ? slotX(index) : wordX} y={box.y} opacity={index >= made ? 0 : isDropped ? 0.25 : 1}>
    {#each index < made ? rows : [] as row, place (row)}
      {const isOne = $derived(codes[row] === index)}
      <g data-link="row:{row}">
        {#if isOne}{@render tile(0, yOf(place), Math.min(width - 5, 40), colour(tone))}{/if}
        <Label
          y={yOf(place)}
          text={isOne ? '1' : '0'}
          {size}
          anchor="middle"
          fill={isOne ? SURFACE : MUTED}
          bold={isOne}
        />
      </g>
    {/each}
  </Travel>
{/each}

<Travel x={isNumbered ? codeX : wordX} y={box.y} opacity={Number(isNumbered)}>
  {#if isNumbered}
    {@render panel(42, step.kind === 'number' ? NOW : SURFACE)}
    <Label y={head * 0.7} text="code" {size} anchor="middle" />
    {#each rows as row, place (row)}
      <Label
        y={yOf(place)}
        text={String(codes[row] + 1)}
        {size}
        anchor="middle"
        fill={colour(tones[codes[row]])}
        bold
      />
    {/each}
  {/if}
</Travel>

<Travel x={wordX} y={0}>
  <Label y={box.y + head * 0.7} text={name} {size} anchor="middle" maxWidth={wordWidth} bold />
  {#each rows as row, place (row)}
    {const y = $derived(box.y + yOf(place))}
    {const tone = $derived(tones[codes[row]])}
    <g data-link="row:{row}">
      {#if !narrow}<Label x={box.x - wordX} {y} text={rowName(table, row)} maxWidth={nameWidth - 4} />{/if}
      {@render tile(0, y, wordWidth, tint(tone))}
      <Label {y} text={levels[codes[row]]} {size} anchor="middle" fill={colour(tone)} maxWidth={wordWidth - 4} bold />
    </g>
  {/each}
</Travel>
{#if !narrow && rows.length < table.rowCount}
  <Label
    x={box.x}
    y={box.y + box.height - 7}
    text="{rows.length} of {counted(table.rowCount, table.noun)}"
    fill={MUTED}
  />
{/if}
