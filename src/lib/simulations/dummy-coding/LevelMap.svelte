<!-- @component The levels as a distance sees them: on a line under integer codes, and on axes of their own as dummies. -->
<script lang="ts">
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, FAINT, INK, MUTED, NOW, NOW_STRONG, SURFACE } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import Token from '#lib/marks/Token.svelte';
  import { axisEnds, pairsOf } from './layout.ts';
  import type { DummyFrame } from './model.ts';

  interface Props {
    frame: DummyFrame;
    box: Box;
    narrow: boolean;
    onpress?: (tone: number) => void;
  }

  let { frame, box, narrow, onpress }: Props = $props();

  const { levels, tones } = $derived(frame.input);
  const { step } = $derived(frame);
  const count = $derived(levels.length);
  const made = $derived(frame.all('unfold').length);
  const isOnLine = $derived(frame.reached('number') && made === 0);
  const isDropped = $derived(frame.reached('drop'));
  const axisCount = $derived(count - Number(isDropped));
  const hasAxis = (level: number) => level < made && !(level === 0 && isDropped);
  const isAtOrigin = (level: number) => made > 0 && !hasAxis(level);

  const top = $derived(box.y + (narrow ? 0 : 30));
  const height = $derived(box.y + box.height - top);
  const reach = $derived(
    Math.min(box.width / 2 - 40, axisCount > 3 ? height / 2 - (narrow ? 32 : 44) : (height - 64) / 1.5),
  );
  const wide = $derived(axisCount > 3 || (narrow && count > 3) ? Math.min(box.width / 2 - 40, 1.7 * reach) : reach);
  const origin = $derived<Position>([box.x + box.width / 2, top + height / 2 + (axisCount > 3 ? 0 : reach / 4)]);
  const ends = $derived(axisEnds(axisCount).map(([x, y]): Position => [origin[0] + wide * x, origin[1] + reach * y]));
  const pitch = $derived((box.width - 70) / (count - 1));
  const lineY = $derived(top + height * (narrow ? 0.68 : 0.74));
  const radius = $derived(narrow || count > 6 ? 10 : 14);

  function placeOf(level: number): Position {
    if (isOnLine) return [box.x + 35 + level * pitch, lineY];
    if (!isAtOrigin(level)) return ends[isDropped ? level - 1 : tones[level]];
    // Levels that still share the origin are fanned out, so that each can be seen.
    const fan = made < count ? (level - (made + count - 1) / 2) * radius * (count > 4 ? 1.2 : 2.6) : 0;
    return [origin[0] + fan, origin[1]];
  }

  const shown = glide(() => ({
    byTone: tones.map((_, tone) => placeOf(tones.indexOf(tone))),
    bend: Number(isOnLine),
  }));
  const at = (level: number) => shown.current.byTone[tones[level]];

  const distances = $derived(step.kind === 'measure' ? step.distances : undefined);
  const edges = $derived(
    (distances || step.kind === 'start' ? pairsOf(count) : []).map(([a, b]) => {
      const [[x, y], [toX, toY]] = [at(a), at(b)];
      const rise = shown.current.bend * ((b - a) / (count - 1)) * Math.min(height * 0.54, 230);
      const along = isOnLine || axisCount < 4 ? 0.5 : count > 4 ? 0.6 : 0.36;
      const squared = distances && Math.round(distances[a][b] ** 2);
      return {
        key: `${a} ${b}`,
        path: `${polyline([[x, y]])}Q${short((x + toX) / 2)} ${short((y + toY) / 2 - 2 * rise)} ${short(toX)} ${short(toY)}`,
        middle: translate(x + along * (toX - x), y + along * (toY - y) - rise),
        text: !squared ? '?' : squared === 2 ? '√2' : String(Math.sqrt(squared)),
        isNow: Boolean(distances) && a === 0 && b === count - 1,
        isNamed: count <= 6 || b === count - 1 || (b === 1 && isOnLine),
      };
    }),
  );

  const title = $derived(
    made > 0
      ? `An axis for each column${axisCount > 2 ? ', drawn flat' : ''}`
      : isOnLine
        ? 'One axis: the code'
        : 'How far apart?',
  );
</script>

{#if !narrow}<Label x={origin[0]} y={box.y + 12} text={title} anchor="middle" bold />{/if}
{#if isOnLine}<path d="M{box.x + 8} {short(lineY)}h{box.width - 16}" stroke={FAINT} stroke-width="2" />{/if}
{#each levels.keys() as level (level)}
  {#if hasAxis(level) && !distances}
    {const isNow = $derived(step.kind === 'unfold' && step.level === level)}
    <path
      d={polyline([origin, at(level)])}
      stroke={isNow ? NOW_STRONG : colour(tones[level])}
      stroke-width={isNow ? 5 : 2}
    />
  {/if}
{/each}
{#if made > 0 && made < count}
  <Label x={origin[0]} y={origin[1] + radius + 16} text="still all 0" anchor="middle" fill={MUTED} halo />
{/if}
{#if made > 0 && !distances}<circle cx={origin[0]} cy={short(origin[1])} r="3.5" fill={MUTED} />{/if}

{#each edges as { key, path, isNow } (key)}
  <path
    d={path}
    fill="none"
    stroke={isNow ? NOW_STRONG : distances ? MUTED : FAINT}
    stroke-width={isNow ? 5 : 1.5}
    stroke-dasharray={distances ? undefined : '5 5'}
  />
{/each}
{#each edges.filter(({ isNamed }) => isNamed) as { key, middle, text, isNow } (key)}
  <g transform={middle}>
    <circle r={narrow ? 11 : 14} fill={isNow ? NOW : SURFACE} />
    <Label {text} size={narrow ? 13 : 15} anchor="middle" fill={distances ? INK : MUTED} bold />
  </g>
{/each}

{#each levels as text, level (tones[level])}
  {const tone = $derived(tones[level])}
  {const isAbove = $derived(!isOnLine && !isAtOrigin(level) && placeOf(level)[1] < origin[1] + reach / 10)}
  {const stagger = $derived(isOnLine && pitch < 70 ? (level % 2) * 17 : 0)}
  <Pressable name="Put {text} first" onpress={onpress && (() => onpress(tone))} link="level:{level}">
    <g transform={translate(...at(level))}>
      <Token index={tone} {radius} text={isOnLine ? String(level + 1) : undefined} />
      {#if !isAtOrigin(level) || (isDropped && count <= 4)}
        <Label
          x={isAbove ? (10 * (placeOf(level)[0] - origin[0])) / wide : 0}
          y={(isAbove ? -1 : 1) * (radius + (narrow ? 10 : 14)) + stagger}
          {text}
          anchor="middle"
          fill={colour(tone)}
          maxWidth={isOnLine ? Math.min(70, 2 * pitch - 6) : 78}
          bold
          halo
        />
      {/if}
    </g>
  </Pressable>
{/each}
