<!-- @component A brick for each trial at its quality, with the threshold and the real result. -->
<script lang="ts">
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW_STRONG, tint } from '#lib/marks/palette.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import Travel from '#lib/marks/Travel.svelte';
  import { clamp, isAtLeast, isTied } from '#lib/math/compare.ts';
  import { MEASURE_NAMES } from '#lib/narration/subgroups.ts';
  import { counted } from '#lib/narration/words.ts';
  import { CHANCE, REAL, realAt } from './line-up.ts';
  import type { SwapFrame } from './model.ts';
  import { stack } from './stack.ts';

  let { frame, box: outer }: { frame: SwapFrame; box: Box } = $props();

  const stage = getStage();
  const { step, run } = $derived(frame);
  const real = $derived(realAt(frame).score.quality);
  const threshold = $derived(frame.latest('threshold')?.threshold);
  const done = $derived(frame.latest('trial')?.trial ?? 0);

  const box = $derived(inset(outer, threshold === undefined ? 44 : 62, 6, 38));
  const reals = $derived(run.result.verdicts.map(({ subgroup }) => subgroup.score.quality));
  const { plane, bricks, width, height } = $derived(stack(box, run.result.chance, reals, done));
  const floor = $derived(box.y + box.height);

  // A brick that is yet to be laid waits, with no size, above where it will fall.
  const shapes = glide(() =>
    run.result.chance.map((quality, trial) =>
      trial < done ? [bricks[trial].x, bricks[trial].y, width, height] : [plane.x(quality), box.y, 0, 0],
    ),
  );
  function isLit(trial: number): boolean {
    if (step.kind === 'trial') return trial === done - 1;
    const bar = step.kind === 'verdict' ? real : threshold;
    return bar !== undefined && isAtLeast(bricks[trial].quality, bar);
  }
  const wall = (lit: boolean) =>
    shapes.current
      .filter((_, trial) => trial < done && isLit(trial) === lit)
      .map(([x, y, across, up]) => `M${short(x)} ${short(y)}h${short(across)}v${short(up)}H${short(x)}z`)
      .join('');

  /** A brick that only equals the threshold does not beat it, so the shading starts beyond all such bricks. */
  function significantFrom(value: number): number {
    const edges = bricks.filter(({ quality }) => isTied(quality, value)).map(({ x }) => x + width + 1);
    return Math.min(Math.max(plane.x(value), ...edges), isAtLeast(value, real) ? Infinity : plane.x(real));
  }

  /** Centred on its line, unless that would leave the picture. */
  const centred = (text: string, x: number) => {
    const half = textWidth(text, 13, true) / 2;
    return { text, x: clamp(x, outer.x + half, outer.x + outer.width - half) };
  };
</script>

<Label x={outer.x} y={outer.y + 9} text="What chance achieves" size={14} bold />
<Label x={outer.x + outer.width} y={outer.y + 9} text={counted(done, ['trial', 'trials'])} anchor="end" fill={MUTED} />
{#if threshold !== undefined}
  {const x = $derived(short(significantFrom(threshold)))}
  <rect {x} y={box.y} width={short(box.x + box.width - x)} height={box.height} fill={tint(REAL)} />
  {const room = $derived((plane.x(real) >= x ? plane.x(real) : box.x + box.width) - x)}
  <Label x={x + 8} y={box.y + 14} text={firstFitting(['significant'], room - 12)} fill={colour(REAL)} />
{/if}
<Axes {plane} xTitle={MEASURE_NAMES[run.input.measure]} yTicks={[]} grid />
{#if done === 0}
  {const x = $derived(short(box.x + box.width * (plane.x(real) > box.x + box.width / 2 ? 0.3 : 0.7)))}
  <rect
    x={x - 24}
    y={floor - 29}
    width="48"
    height="28"
    fill={tint(CHANCE)}
    stroke={colour(CHANCE)}
    stroke-dasharray="4 3"
  />
  <Label {x} y={floor - 15} text="?" size={16} anchor="middle" fill={colour(CHANCE)} bold />
  <Label {x} y={floor - 42} text="a brick for each trial" anchor="middle" fill={MUTED} />
{/if}
<path d={wall(false)} fill={colour(CHANCE)} opacity="0.62" />
<path d={wall(true)} fill={NOW_STRONG} />

{#if threshold !== undefined}
  <path d="M{short(plane.x(threshold))} {box.y - 4}V{floor}" stroke={INK} stroke-width="1.5" stroke-dasharray="5 4" />
{/if}
<Travel x={plane.x(real)} y={outer.y + 38}>
  <path d="M0 {floor - outer.y - 38}V7l-5 -7h10l-5 7" fill={colour(REAL)} stroke={colour(REAL)} stroke-width="2" />
</Travel>
<Label
  {...centred(`real: ${stage.format(real)}`, plane.x(real))}
  y={outer.y + 29}
  anchor="middle"
  fill={colour(REAL)}
  bold
/>
{#if threshold !== undefined}
  {const text = $derived(`threshold: ${stage.format(threshold)}`)}
  {const half = $derived(textWidth(text, 13, true) / 2)}
  {const away = $derived(threshold <= real ? 4 - half : half - 4)}
  {const x = $derived(plane.x(threshold) + (Math.abs(plane.x(real) - plane.x(threshold)) < half + 8 ? away * 1.25 : 0))}
  <Label {...centred(text, x)} y={box.y - 12} anchor="middle" halo bold />
{/if}
