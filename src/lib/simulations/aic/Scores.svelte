<!-- @component For each model, a tower of its misfit and its penalty. The lowest tower wins. -->
<script lang="ts">
  import { least, max, min } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { MISFIT, modelName, PENALTY } from './explain.ts';
  import type { AicModel } from './model.ts';
  import { termLabel } from './term-label.ts';
  import Tower from './Tower.svelte';

  type Props = Omit<ViewProps<AicModel>, 'canvas'> & { box: Box; current: number; compact: boolean };
  let { frame, box: outer, current, compact, change, asking }: Props = $props();

  /** The lowest misfit is this tall, and the highest score has this much room for its label. */
  const [FOOT, HEAD] = [30, 22];

  const { input, run } = $derived(frame);
  const models = $derived(run.result);
  const box = $derived(inset(outer, compact ? 42 : 50, 0, compact ? 22 : 38, 38));
  const plane = $derived.by(() => {
    const [low, largest] = [min(models, ({ misfit }) => misfit)!, max(models, ({ penalty }) => penalty)!];
    // Scores far above the best are cut off, or the penalties would be too small to see.
    const high = Math.min(
      max(models, ({ score }) => score)!,
      min(models, ({ score }) => score)! + 4 * largest,
    );
    return planeOf(box, [-0.5, models.length - 0.5], [low - ((high - low) * FOOT) / (box.height - FOOT), high]);
  });
  const { x, y } = $derived(plane);
  const pitch = $derived(box.width / models.length);
  const sizeAt = (...kinds: ('fit' | 'penalty' | 'score')[]) => frame.latest(...kinds)!.model.terms.length + 1;
  const fitted = $derived(sizeAt('fit', 'score'));
  const charged = $derived(asking ? 0 : sizeAt('penalty', 'score'));
  const scored = $derived(models.slice(0, asking ? 0 : sizeAt('score')));
  const level = (value: number) => Math.max(y(value), box.y);
  const textSize = $derived(compact ? 12 : 13);
  const decimals = $derived(
    Number(models.every(({ score }) => textWidth(formatResult(score, 1), textSize, true) <= pitch - 2)),
  );
  const [BLUE, ORANGE] = [colour(MISFIT.tone), colour(PENALTY.tone)];

  const lowest = $derived(scored.length > 1 ? least(scored, ({ score }) => score) : undefined);
  const scoreSize = $derived(
    !compact && models.every(({ score }) => textWidth(formatResult(score, decimals), 15, true) <= pitch - 6)
      ? 15
      : textSize,
  );
</script>

{#each models as model, size (size)}
  <Pressable
    name="Show {modelName(input, model)}"
    link="model:{size}"
    onpress={change && size < scored.length ? () => change({}, `score.${size}`) : undefined}
  >
    <rect
      x={short(x(size - 0.46))}
      y={box.y - HEAD}
      width={short(pitch * 0.92)}
      height={box.height + HEAD}
      rx="6"
      fill={size === current && !asking ? NOW : WASH}
      opacity="0.7"
    />
  </Pressable>
  <Label
    x={x(size)}
    y={box.y + box.height + 13}
    text={firstFitting(
      [`${size > 0 && input.curve ? '+' : ''}${termLabel(frame, size)}`, `${size}`],
      pitch - 2,
      textSize,
    )}
    anchor="middle"
    size={textSize}
    fill={size === current ? INK : MUTED}
  />
{/each}
<Axes {plane} xTicks={[]} xTitle={compact ? undefined : 'terms added'} />
<g pointer-events="none">
  {#each models.keys() as size (size)}
    <Tower
      {frame}
      {plane}
      {size}
      width={Math.min(64, pitch * 0.8)}
      {textSize}
      floor={min(models, ({ misfit }) => misfit)!}
      isFitted={size < fitted}
      isBare={asking}
      isCharged={size < charged}
      isCurrent={size === current}
    />
  {/each}
  {#if lowest}
    <!-- It shows between the towers, and so crosses none of their labels. -->
    <path
      d={scored
        .slice(lowest.terms.length)
        .map(({ terms }) => `M${short(x(terms.length + 0.5) - 5)} ${short(level(lowest.score))}h10`)
        .join('')}
      stroke={INK}
      stroke-width="2"
    />
  {/if}
  {#each scored as { score }, size (size)}
    <Label
      x={x(size)}
      y={level(score) - 11}
      text={firstFitting(
        y(score) < box.y - 0.5 ? [`↑${formatResult(score, decimals)}`, '↑'] : [formatResult(score, decimals)],
        pitch - 2,
        scoreSize,
        true,
      )}
      anchor="middle"
      size={scoreSize}
      bold
    />
  {/each}
</g>
<Label x={box.x} y={outer.y + 9} text="{input.criterion} =" bold />
<Label x={box.x + 42} y={outer.y + 9} text="misfit" fill={BLUE} link={MISFIT.link} bold />
<Label x={box.x + 83} y={outer.y + 9} text="+ penalty" fill={ORANGE} link={PENALTY.link} bold />
{#if lowest}
  <path d="M{box.x + box.width - 102} {outer.y + 9}h14" stroke={INK} stroke-width="2" />
  <Label x={box.x + box.width} y={outer.y + 9} text="lowest so far" anchor="end" fill={MUTED} />
{/if}
