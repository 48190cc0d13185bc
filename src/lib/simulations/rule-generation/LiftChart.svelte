<!-- @component The rules that were kept, each with its lift as a bar that starts at 1. They end up in order of lift. -->
<script lang="ts">
  import { max, min } from 'd3-array';
  import { ruleKey } from '#lib/algorithms/patterns/rules.ts';
  import type { Rule } from '#lib/algorithms/patterns/rules.ts';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, SURFACE } from '#lib/marks/palette.ts';
  import { linearScale } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { RulesFrame } from './model.ts';
  import { around, KEPT, ruleLabel, ruleLink, ruleText, WEAK } from './state.ts';

  interface Props {
    box: Box;
    frame: RulesFrame;
    current: Rule;
    go?: (step: string) => void;
  }

  let { box, frame, current, go }: Props = $props();

  const stage = getStage();
  const { step, input, run } = $derived(frame);
  const narrow = $derived(box.width < 400);
  const size = $derived(narrow ? 12 : 14);
  const rules = $derived(step.kind === 'done' ? step.ranked : run.result);
  const place = $derived(rules.indexOf(current));
  const shown = $derived(around(rules, place, Math.floor((box.height - 24) / 24)));
  const pitch = $derived(Math.min(48, (box.height - 24) / shown.length));

  const nameWidth = $derived(box.width * (narrow ? 0.5 : 0.39));
  /** Where the confidence and the lift end, and then the bars. */
  const [first, second] = $derived(narrow ? [nameWidth + 46, nameWidth + 92] : [nameWidth + 70, nameWidth + 135]);
  const lifts = $derived([1, ...shown.map(({ lift }) => lift)]);
  // Lift is a ratio, so half and double lie equally far from 1.
  const logs = $derived([Math.log(Math.min(0.8, min(lifts)!)), Math.log(Math.max(1.2, max(lifts)!))] as const);
  const alongLogs = $derived(linearScale(logs, [second + 16, box.width - 8]));
  const x = (lift: number) => alongLogs(Math.log(lift));
  const title = $derived(
    shown.length < rules.length ? `${shown.length} of ${formatResult(rules.length)} rules` : 'Rules kept',
  );
</script>

<g transform="translate({short(box.x)} {short(box.y + 9)})">
  <Label x={6} text={title} {size} bold />
  <Label x={first} text={narrow ? 'conf.' : 'confidence'} {size} anchor="end" fill={MUTED} />
  <Label x={second} text="lift" {size} anchor="end" fill={MUTED} />
  <Label x={x(1)} text="1" {size} anchor="middle" fill={MUTED} />
</g>
{#each shown as rule, index (ruleKey(rule))}
  {const known = $derived(step.kind === 'done' || index <= shown.indexOf(current))}
  {const tone = $derived(colour(rule.lift < 1 ? WEAK : KEPT))}
  {const id = $derived(`lift.${ruleKey(rule)}`)}
  <Travel x={box.x} y={box.y + 24 + (index + 0.5) * pitch}>
    <Pressable
      name="Show the lift of {ruleLabel(input.baskets, rule)}"
      link={ruleLink(rule)}
      onpress={go && !run.phasesOnly ? () => go(id) : undefined}
    >
      <rect
        y={short(1 - pitch / 2)}
        width={box.width}
        height={short(pitch - 2)}
        rx="6"
        fill={rule === current ? NOW : SURFACE}
      />
      <Label x={6} text={ruleText(input.baskets, rule, nameWidth, size)} {size} bold={rule === current} />
      <Label x={first} text={stage.format(rule.confidence)} {size} anchor="end" />
      <Label
        x={second}
        text={known ? stage.format(rule.lift) : '?'}
        {size}
        anchor="end"
        fill={known ? INK : MUTED}
        bold
      />
      {#if known}
        <path
          d="M{short(x(1))} 0H{short(x(rule.lift))}"
          stroke={tone}
          stroke-width={short(pitch * 0.42)}
          stroke-linecap="butt"
        />
      {/if}
    </Pressable>
  </Travel>
{/each}
<path
  d="M{short(box.x + x(1))} {short(box.y + 21)}v{short(shown.length * pitch + 3)}"
  stroke={INK}
  stroke-width="1.5"
/>
