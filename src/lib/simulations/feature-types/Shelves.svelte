<!-- @component The three tests. A passed one keeps its arrangement; a failed one shows the sum that has no answer. -->
<script lang="ts">
  import { translate } from '#lib/marks/canvas.ts';
  import { cellAt } from '#lib/data/table.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, LINE, MUTED, NOW_STRONG, WASH } from '#lib/marks/palette.ts';
  import Australia from './Australia.svelte';
  import Bars from './Bars.svelte';
  import Chip from './Chip.svelte';
  import { cityOf, pairOf, textOf } from './explain.ts';
  import type { Layout } from './layout.ts';
  import type { FeatureTypesFrame } from './model.ts';
  import Ruler from './Ruler.svelte';

  interface Props {
    frame: FeatureTypesFrame;
    shelves: NonNullable<Layout['shelves']>;
    size: number;
  }

  let { frame, shelves, size }: Props = $props();

  const TESTS = [
    ['=', 'Same or different?'],
    ['<', 'Less or more?'],
    ['+', 'Add and average?'],
  ];

  const { column, boxes, floors, taken, passed, ruler, arrangements } = $derived(shelves);
  const reading = $derived(frame.input.readings[column]);
  /** A mean that names a city is shown on a map, in place of the first two tests. */
  const isMapped = $derived(ruler && cityOf(frame.input, column, frame.latest('verdict')!.average!.mean));
</script>

{#if isMapped}
  <Australia {frame} {column} box={{ ...boxes[0], height: boxes[2].y - boxes[0].y - 6 }} {size} />
{/if}
{#each isMapped ? [2] : TESTS.keys() as test (test)}
  {const [sign, question] = $derived(TESTS[test])}
  {const box = $derived(boxes[test])}
  {const floor = $derived(floors[test])}
  {const ink = $derived(test < taken ? INK : MUTED)}
  {const isNow = $derived(test === taken - 1)}
  <rect
    {...box}
    rx="10"
    fill={test < passed ? 'none' : WASH}
    stroke={isNow ? NOW_STRONG : LINE}
    stroke-width={isNow ? 3 : 1}
  />
  <Label x={box.x + 17} y={box.y + 15} text={sign} anchor="middle" size={size + 3} fill={ink} bold />
  <Label x={box.x + 31} y={box.y + 16} text={question} {size} fill={ink} bold />

  {#if test < passed}
    {const { stands, chips } = $derived(arrangements[test])}
    {const hidden = $derived(reading.piles.length - stands.length)}
    {#if hidden}
      <Label
        x={box.x + box.width - 12}
        y={box.y + 16}
        text="and {hidden} more values"
        anchor="end"
        {size}
        fill={MUTED}
      />
    {/if}
    {#if test === 2}
      <Ruler {frame} ruler={ruler!} {column} {box} {floor} {size} />
    {:else}
      {#if !chips}<Bars {stands} {column} {floor} {size} />{/if}
      {#each stands.slice(1) as { x, room }, index (index)}
        {#if test === 1 && room - (chips?.width ?? room - 14) >= 12}
          <Label
            x={x - room / 2}
            y={floor.y + floor.height - (chips ? 11 : 26)}
            text="<"
            anchor="middle"
            {size}
            fill={MUTED}
          />
        {/if}
      {/each}
    {/if}
    {#each chips && test < passed - 1 ? chips.places : [] as [row, [x, y]] (row)}
      <g transform={translate(x, y)} data-link="cell:{column}.{row}">
        <Chip text={textOf(cellAt(reading.column, row))} {column} width={chips!.width} {size} />
      </g>
    {/each}
  {:else if isNow}
    {const [x, y] = $derived([box.x + box.width / 2 - 12, box.y + box.height / 2 + 12])}
    <Label x={box.x + box.width - 12} y={box.y + 16} text="no meaning" anchor="end" {size} bold />
    {#each pairOf(reading) as text, side (side)}
      <g transform={translate(x + (side ? 60 : -60), y)}>
        <Chip {text} {column} width={80} height={34} size={16} solid />
      </g>
    {/each}
    <Label {x} {y} text={sign} anchor="middle" size={24} bold />
    <Label x={x + 114} {y} text="?" size={24} bold />
  {/if}
{/each}
