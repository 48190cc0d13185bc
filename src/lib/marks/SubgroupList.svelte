<!-- @component Subgroups by quality, best first. Each takes its place as it is scored, and the beam is bracketed. -->
<script lang="ts">
  import type { Subgroup } from '#lib/algorithms/subgroups/beam-search.ts';
  import type { Description, Language } from '#lib/algorithms/subgroups/conditions.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { descriptionText, subgroupKey } from '#lib/narration/subgroups.ts';
  import { short } from './canvas.ts';
  import type { Box } from './canvas.ts';
  import { fitDescription } from './description.ts';
  import Label from './Label.svelte';
  import { INK, LINE, MUTED, NOW, WASH } from './palette.ts';
  import Pressable from './Pressable.svelte';
  import { getStage } from './stage.svelte.ts';
  import { onShow } from './standings.ts';
  import { textWidth } from './text.ts';
  import Travel from './Travel.svelte';

  interface Props {
    box: Box;
    language: Language;
    title: string;
    /** What the numbers are. */
    heading: string;
    subgroups: readonly Subgroup[];
    /** Candidates that are yet to be scored. */
    waiting: readonly Description[];
    current: Description;
    /** How many of the first are in the beam, and whether that is final. */
    beam: number;
    settled: boolean;
    /** The quality of a full bar. */
    best: number;
    /** The least height of a row. */
    pitch: number;
    onpress?: (subgroup: Subgroup) => void;
  }

  let { box, language, title, heading, subgroups, waiting, current, beam, settled, best, pitch, onpress }: Props =
    $props();

  const HEAD = 22;

  const stage = getStage();
  const room = $derived(Math.floor((box.height - HEAD) / pitch));
  const height = $derived((box.height - HEAD) / room);
  const now = $derived(subgroupKey(current));
  const rows = $derived(onShow(subgroups, waiting, current, room));
  const inBeam = $derived(Math.min(beam, room));
  const [x, width] = $derived(beam > 0 || waiting.length > 0 ? [box.x + 24, box.width - 24] : [box.x, box.width]);
</script>

<Label x={box.x} y={box.y + 9} text={title} size={14} bold />
<Label x={box.x + box.width - 6} y={box.y + 9} text={heading} anchor="end" fill={MUTED} />
{#if inBeam > 0}
  {const middle = $derived(box.y + HEAD + (inBeam * height) / 2)}
  <path d="M{x - 1} {box.y + HEAD + 2}h-4v{short(inBeam * height - 4)}h4" fill="none" stroke={INK} stroke-width="1.5" />
  <g transform="translate({box.x + 7} {short(middle + (inBeam > 1 ? 0 : 6))}) rotate(-90)">
    <Label text="beam" anchor="middle" bold />
  </g>
{/if}
{#each { length: room - rows.length }, index (index)}
  {const y = $derived(box.y + HEAD + (rows.length + index) * height + 1.5)}
  <rect {x} y={short(y)} {width} height={short(height - 3)} rx="5" fill={WASH} opacity="0.45" />
{/each}
{#each rows as { description, subgroup }, place (subgroupKey(description))}
  {const key = $derived(subgroupKey(description))}
  {const lit = $derived(settled ? place < beam : key === now)}
  {const value = $derived(subgroup ? stage.format(subgroup.score.quality) : '?')}
  {const fill = $derived(!subgroup || (settled && !lit) ? MUTED : INK)}
  {const bar = $derived({ y: short(1.5 - height / 2), height: short(height - 3), rx: 5 })}
  <Travel {x} y={box.y + HEAD + (place + 0.5) * height}>
    <Pressable
      name="Show {descriptionText(language, description)}"
      onpress={subgroup && onpress && (() => onpress(subgroup))}
      link={key}
    >
      <rect {...bar} {width} fill={WASH} />
      {#if subgroup}
        {const share = $derived(best > 0 ? clamp(subgroup.score.quality / best, 0, 1) : 0)}
        <rect {...bar} width={short(width * share)} fill={lit ? NOW : LINE} />
      {/if}
      {#if lit}<rect {...bar} {width} fill="none" stroke={INK} />{/if}
      <Label x={7} text={fitDescription(language, description, width - 22 - textWidth(value, 13, true))} {fill} />
      <Label x={width - 6} text={value} anchor="end" {fill} bold={lit} />
    </Pressable>
  </Travel>
{/each}
