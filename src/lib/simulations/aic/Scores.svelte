<!-- @component For each model, its misfit as a point on a falling line, and its penalty as a bar on top of that. -->
<script lang="ts">
  import { least, max, min } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { formatResult } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { MISFIT, modelName, PENALTY } from './explain.ts';
  import type { AicModel } from './model.ts';

  type Props = Omit<ViewProps<AicModel>, 'canvas'> & { box: Box; current: number; compact: boolean };
  let { frame, box: outer, current, compact, change, asking }: Props = $props();

  const { input, run } = $derived(frame);
  const models = $derived(run.result);
  const box = $derived(inset(outer, 22, 0, compact ? 22 : 38, 38));
  const plane = $derived.by(() => {
    const [low, largest] = [min(models, ({ misfit }) => misfit)!, max(models, ({ penalty }) => penalty)!];
    // Scores far above the best are cut off, or the penalties would be too small to see.
    const high = Math.min(
      max(models, ({ score }) => score)!,
      min(models, ({ score }) => score)! + 4 * largest,
    );
    return planeOf(
      box,
      [-0.5, models.length - 0.5],
      [low - (high - low) * 0.08, high + (high - low) * (compact ? 0.2 : 0.1)],
    );
  });
  const { x, y } = $derived(plane);
  const pitch = $derived(box.width / models.length);
  const sizeAt = (...kinds: ('fit' | 'penalty' | 'score')[]) => frame.latest(...kinds)!.model.terms.length + 1;
  const fitted = $derived(models.slice(0, sizeAt('fit', 'score')));
  const charged = $derived(asking ? 0 : sizeAt('penalty', 'score'));
  const scored = $derived(models.slice(0, asking ? 0 : sizeAt('score')));
  const bars = glide(() => models.map(({ penalty }, size) => (size < charged ? penalty : 0)));
  const level = (value: number) => Math.max(y(value), box.y - 1000);
  /** Each parameter is one block of its bar. */
  const block = $derived(y(0) - y(input.price));
  const textSize = $derived(compact ? 12 : 13);
  const decimals = $derived(
    Number(models.every(({ score }) => textWidth(formatResult(score, 1), textSize, true) <= pitch - 2)),
  );
  const [BLUE, ORANGE] = [colour(MISFIT.tone), colour(PENALTY.tone)];

  const lowest = $derived(scored.length > 1 ? least(scored, ({ score }) => score) : undefined);
  /** A score steps aside from a line that drops steeply into it. */
  const isUnderDrop = (size: number) => size > 0 && y(scored[size].score) - y(scored[size - 1].score) > 0.7 * pitch;

  function labelOf(size: number): string {
    if (size === 0) return firstFitting(['intercept', 'flat', '0'], pitch - 2, textSize);
    return input.curve ? `+${input.names[models[size].terms.at(-1)!]}` : `${size}`;
  }
</script>

{#each models as model, size (size)}
  <Pressable
    name="Show {modelName(input, model)}"
    link="model:{size}"
    onpress={change && size < scored.length ? () => change({}, `score.${size}`) : undefined}
  >
    <rect
      x={short(x(size - 0.46))}
      y={box.y}
      width={short(pitch * 0.92)}
      height={box.height}
      rx="6"
      fill={size === current && !asking ? NOW : WASH}
      opacity="0.7"
    />
  </Pressable>
  <Label
    x={x(size)}
    y={box.y + box.height + 13}
    text={labelOf(size)}
    anchor="middle"
    size={textSize}
    fill={size === current ? INK : MUTED}
    maxWidth={pitch - 2}
  />
{/each}
<Axes {plane} xTicks={[]} xTitle={compact ? undefined : 'terms added'} />
<g pointer-events="none">
  <Clip {box}>
    {#if !asking}
      {const ahead = $derived(
        models.map(({ misfit }, size): Position => [x(size), level(misfit)]).slice(fitted.length - 1),
      )}
      <g stroke={BLUE} stroke-width="2" opacity="0.45">
        <path d={polyline(ahead)} fill="none" stroke-dasharray="4 5" />
        <path
          d={ahead
            .slice(1)
            .map((at) => shapePath(0, 4, ...at))
            .join('')}
          fill={SURFACE}
        />
      </g>
    {/if}
    {#if lowest}
      <path
        d="M{short(x(lowest.terms.length))} {short(level(lowest.score))}H{box.x + box.width}"
        stroke={INK}
        stroke-dasharray="3 4"
      />
    {/if}
    {#each fitted as { misfit }, size (size)}
      <path
        d="M{short(x(size))} {short(level(misfit))}V{short(level(misfit + bars.current[size]))}"
        stroke={ORANGE}
        stroke-width={short(Math.min(22, pitch * 0.4))}
        stroke-linecap="butt"
        stroke-dasharray={block > 5 ? `${short(block - 1.5)} 1.5` : undefined}
        opacity="0.75"
      />
    {/each}
    <path
      d={polyline(fitted.map(({ misfit }, size) => [x(size), level(misfit)]))}
      fill="none"
      stroke={BLUE}
      stroke-width="2.5"
    />
    <path d={fitted.map(({ misfit }, size) => shapePath(0, 4.5, x(size), level(misfit))).join('')} fill={BLUE} />
    <path
      d={polyline(scored.map(({ score }, size) => [x(size), level(score)]))}
      fill="none"
      stroke={INK}
      stroke-width="2.5"
    />
    <path d={scored.map(({ score }, size) => shapePath(3, 4.5, x(size), level(score))).join('')} fill={INK} />
  </Clip>
  {#each scored as { score }, size (size)}
    {const isOff = $derived(y(score) < box.y)}
    <Label
      x={x(size) + (isUnderDrop(size) && size < models.length - 1 && !isOff ? pitch * 0.17 : 0)}
      y={Math.max(y(score) - (isUnderDrop(size) ? (compact ? 19 : 25) : 15), box.y + 10)}
      text={firstFitting(
        isOff ? [`↑${formatResult(score, decimals)}`, '↑'] : [formatResult(score, decimals)],
        pitch - 2,
        textSize,
        true,
      )}
      anchor="middle"
      size={textSize}
      bold
      halo
    />
  {/each}
</g>
<Label x={box.x} y={box.y - 13} text="{input.criterion} =" bold />
<Label x={box.x + 42} y={box.y - 13} text="misfit" fill={BLUE} link={MISFIT.link} bold />
<Label x={box.x + 83} y={box.y - 13} text="+ penalty" fill={ORANGE} link={PENALTY.link} bold />
{#if lowest}
  <path d="M{box.x + box.width - 110} {box.y - 13}h22" stroke={INK} stroke-dasharray="3 4" />
  <Label x={box.x + box.width} y={box.y - 13} text="lowest so far" anchor="end" fill={MUTED} />
{/if}
