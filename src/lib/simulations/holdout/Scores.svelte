<!-- @component Training and validation accuracy at each setting, and beside them the one score on the test set. -->
<script lang="ts">
  import { max, min, rollups } from 'd3-array';
  import { classesOf } from '#lib/data/table.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import { inset, polyline, short } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { shapePath } from '#lib/marks/shapes.ts';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { settingOf } from './explain.ts';
  import type { HoldoutModel } from './model.ts';

  type Props = Pick<ViewProps<HoldoutModel>, 'frame' | 'change'> & { box: Box; narrow: boolean };
  let { frame, change, box, narrow }: Props = $props();

  const DIAMOND = 3;
  const SETS = ['training', 'validation'] as const;

  const stage = getStage();
  const { step, input, run } = $derived(frame);
  const { table, candidates } = $derived(input);
  const [size, radius] = $derived(narrow ? [12, 3.5] : [14, 5]);
  const trials = $derived(frame.all('try'));
  const chosen = $derived(frame.latest('choose')?.candidate);
  const tested = $derived(frame.latest('test'));

  /** The accuracy of always answering the commonest class. */
  const guess = $derived(
    max(
      rollups(classesOf(table).codes, ({ length }) => length, Number),
      ([, count]) => count,
    )! / table.rowCount,
  );
  const lowest = $derived(
    min([
      guess,
      frame.end.latest('test')!.interval[0],
      ...run.result.flatMap((trial) => SETS.map((set) => trial[set].accuracy)),
    ])!,
  );
  const last = $derived(candidates.length + 0.2);
  const plane = $derived(
    planeOf(
      inset(box, narrow ? 22 : 26, 0, narrow ? 32 : 42, 30),
      [-0.5, last + 0.5],
      [Math.min(lowest - 0.05, guess - (narrow ? 0 : 0.1)), 1.05],
    ),
  );
  const { x, y } = $derived(plane);
  const bottom = $derived(plane.box.y + plane.box.height);
  const column = (at: number) => ({
    x: short(x(at - 0.48)),
    y: plane.box.y,
    width: short(x(0.96) - x(0)),
    height: box.y + box.height - plane.box.y,
  });

  /** A line grows out to its newest dot. */
  const dots = glide(() =>
    SETS.map((set) =>
      candidates.map((_, at): Position => {
        const trial = run.result[Math.min(at, Math.max(0, trials.length - 1))];
        return [x(trial.candidate), y(trial[set].accuracy)];
      }),
    ),
  );
</script>

{#snippet foot(at: number, name: string, accuracy: number | undefined, bold: boolean)}
  <Label x={x(at)} y={bottom + size * 0.7} text={name} anchor="middle" size={narrow ? 12 : 13} {bold} />
  <Label
    x={x(at)}
    y={bottom + size * 2}
    text={accuracy === undefined ? '?' : stage.format(accuracy)}
    anchor="middle"
    {size}
    fill={bold ? INK : MUTED}
    {bold}
  />
{/snippet}

{#snippet marks(set: (typeof SETS)[number], line: readonly Position[], spots: readonly Position[])}
  <g stroke={set === 'training' ? FAINT : INK} stroke-width="2.2" data-link={set}>
    <path d={polyline(line)} fill="none" />
    <path d={spots.map((spot) => shapePath(0, radius, ...spot)).join('')} fill={set === 'training' ? FAINT : SURFACE} />
  </g>
{/snippet}

<Label x={plane.box.x} y={box.y + 11} text="↑ accuracy" fill={MUTED} />
{#each SETS as set, index (set)}
  {const left = $derived(box.x + box.width - size * (index ? 4.7 : 11))}
  {@render marks(set, [], [[left - 11, box.y + 11]])}
  <Label x={left} y={box.y + 11} text={set} size={narrow ? 12 : 13} fill={index ? INK : MUTED} link={set} />
{/each}
{#each candidates as candidate, at (at)}
  {const now = $derived((step.kind === 'try' || step.kind === 'choose') && step.candidate === at)}
  <Pressable
    name="Try {settingOf(candidate)}"
    link="setting:{at}"
    onpress={change && (() => change({}, `try.${at + 1}`))}
  >
    <rect {...column(at)} rx="6" fill={now ? NOW : at === chosen ? WASH : SURFACE} />
    {@render foot(
      at,
      at > 0 && candidate.learner === 'tree' ? String(candidate.depth) : settingOf(candidate),
      trials.at(at)?.validation.accuracy,
      now || at === chosen,
    )}
  </Pressable>
{/each}
<g data-link="test">
  <rect {...column(last)} rx="6" fill={tested ? NOW : WASH} />
  {@render foot(last, 'test', tested?.accuracy, true)}
</g>
<g pointer-events="none">
  <Axes {plane} xTicks={[]} yTicks={y.ticks(narrow ? 2 : 4)} grid />
  <path d="M{plane.box.x} {short(y(guess))}h{plane.box.width}" stroke={MUTED} stroke-dasharray="4 4" />
  {#each SETS as set, index (set)}
    {const shown = $derived(dots.current[index].slice(0, trials.length))}
    {@render marks(set, shown, shown)}
  {/each}
  {#if !narrow && bottom - y(guess) > 20}
    <Label x={x(1.5)} y={y(guess) + 11} text="guessing" anchor="middle" fill={MUTED} />
  {/if}
</g>
{#if tested}
  {const [low, high] = $derived(tested.interval.map((end) => short(y(end))))}
  <path d="M{short(x(last)) - 6} {low}h12m-6 0V{high}m-6 0h12" fill="none" stroke={INK} stroke-width="1.5" />
  <path d={shapePath(DIAMOND, radius * 1.4, x(last), y(tested.accuracy))} fill={INK} data-link="test" />
{/if}
