<!-- @component The mean error of each setting so far, and a curve for each of its three parts. -->
<script lang="ts">
  import { cumsum, max } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, MUTED, NOW } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import { SETTING_NAMES, settingName } from '#lib/simulation/curve-fields.ts';
  import type { BiasVarianceFrame } from './model.ts';
  import { PARTS } from './parts.ts';

  interface Props {
    frame: BiasVarianceFrame;
    box: Box;
    narrow: boolean;
    choose: ((setting: number) => void) | undefined;
  }

  let { frame, box, narrow, choose }: Props = $props();

  /** The axis goes no higher than this many times the error of predicting the mean. */
  const HEADROOM = 1.5;
  const CURVES = [
    { key: 'total', name: 'error', stroke: INK } as const,
    ...PARTS.toReversed().map(({ key, name, tone }) => ({ key, name, stroke: colour(tone) })),
  ];
  const SHAPES = { total: 0, biasSquared: 1, variance: 2 };

  const { learner } = $derived(frame.input);
  const piles = $derived(frame.run.result);
  const totals = $derived(piles.map(({ overall }) => overall.total));
  const top = $derived(Math.min(1.15 * max(totals)!, HEADROOM * totals[0]) || 1);
  const plane = $derived(planeOf(inset(box, 24, 0, 38, 0), [-0.5, piles.length - 0.5], [0, top]));
  const pitch = $derived(plane.x(1) - plane.x(0));
  const width = $derived(short(Math.min(pitch * 0.9, 44)));

  const rungs = $derived(frame.all('rung'));
  const now = glide(() => plane.x(frame.latest('rung', 'best')!.place));
  /** A curve grows out to its newest dot. */
  const dots = glide(() =>
    CURVES.map(({ key }) =>
      piles.map((_, at): Position => {
        const rung = rungs[Math.min(at, rungs.length - 1)];
        return [plane.x(rung.place), plane.y(Math.min(rung[key], 3 * top))];
      }),
    ),
  );

  const size = $derived(narrow ? 13 : 15);
  const lefts = $derived(cumsum([0, ...CURVES.map(({ name }) => textWidth(name, size, true) + 22)]));
  const column = (x: number) => ({ x: short(x - width / 2), y: plane.box.y, width, height: plane.box.height + 23 });
</script>

{#each CURVES as { key, name, stroke }, index (key)}
  {const [x, y] = $derived([box.x + lefts[index], box.y + 11])}
  {#if index > 0}<Label x={x - 11} {y} text={index === 1 ? '=' : '+'} anchor="middle" {size} fill={MUTED} />{/if}
  <Label {x} {y} text={name} {size} fill={stroke} link={key} bold />
{/each}

<rect {...column(now.current)} rx="5" fill={NOW} />
<Axes
  {plane}
  xTicks={[...piles.keys()]}
  formatX={(place) => String(piles[place]?.setting ?? '')}
  yTicks={plane.y.ticks(narrow ? 3 : 5)}
  xTitle="{SETTING_NAMES[learner]}, simple to complex"
  grid
/>
<Clip box={inset(plane.box, 0, 0, -8)} radius={0}>
  {#each CURVES.toReversed() as { key, stroke }, index (key)}
    {const shown = $derived(dots.current.at(-1 - index)!.slice(0, rungs.length))}
    {const weight = $derived((key === 'total' ? 4 : 2.6) * (narrow ? 0.75 : 1))}
    <g data-link={key}>
      <path
        d={polyline(shown)}
        fill="none"
        {stroke}
        stroke-width={weight}
        stroke-linejoin="round"
        stroke-dasharray={key === 'noise' ? '2 6' : undefined}
      />
      {#if key !== 'noise'}
        <path d={shown.map((dot) => shapePath(SHAPES[key], weight + 1.5, ...dot)).join('')} fill={stroke} />
      {/if}
    </g>
  {/each}
</Clip>
{#if frame.step.kind === 'best'}
  {const y = $derived(plane.box.y + size)}
  {#if frame.step.place > 0 && now.current - width / 2 - box.x > 64}
    <Label x={now.current - width / 2 - 4} {y} text="underfits" anchor="end" fill={MUTED} halo />
  {/if}
  {#if frame.step.place < piles.length - 1 && box.x + box.width - now.current - width / 2 > 54}
    <Label x={now.current + width / 2 + 4} {y} text="overfits" fill={MUTED} halo />
  {/if}
{/if}
{#each rungs as { id, place, setting } (id)}
  <Pressable name="Show {settingName(learner, setting)}" onpress={choose && (() => choose(setting))}>
    <rect {...column(plane.x(place))} fill="transparent" />
  </Pressable>
{/each}
