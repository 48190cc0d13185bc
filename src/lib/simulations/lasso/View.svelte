<script lang="ts">
  import { extent, max } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { across, down, inset, short } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { INK, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Diamond from './Diamond.svelte';
  import Errors from './Errors.svelte';
  import type { LassoModel } from './model.ts';
  import Paths from './Paths.svelte';
  import { penaltyAxis } from './penalty-axis.ts';
  import Slopes from './Slopes.svelte';

  let { frame, canvas, change, asking }: ViewProps<LassoModel> = $props();

  const { step, run } = $derived(frame);
  const { knots, trials } = $derived(run.result);
  const count = $derived(step.fit.slopes.length);
  const kept = $derived(step.fit.slopes.filter((slope) => slope !== 0).length);
  const hasDiamond = $derived(count === 2 && knots.length > 1 && frame.latest('start')!.collinear.length === 0);
  const best = $derived(frame.latest('validate')?.best);
  const now = $derived('columns' in step ? step.columns : step.kind === 'shrink' ? [step.column] : []);

  const { charts, list, diamond } = $derived.by(() => {
    if (canvas.narrow) {
      const [charts, list] = down(
        inset(canvas, 2, 12, 2, 10),
        ['rest', hasDiamond ? 176 : Math.min(119, count * 24)],
        2,
      );
      return { charts, list: hasDiamond ? undefined : list, diamond: list };
    }
    const isSlide = canvas.name === 'slide';
    const [charts, side] = across(
      inset(canvas, 12, 20, 6, 8),
      ['rest', hasDiamond ? (isSlide ? 400 : 330) : isSlide ? 300 : 240],
      30,
    );
    const [list, diamond] = down(side, [isSlide ? 84 : 124, 'rest'], 6);
    return { charts, list: hasDiamond ? list : side, diamond };
  });
  const [upper, lower] = $derived(
    down(
      inset(charts, 22, 0, 38, 36),
      ['rest', canvas.narrow ? 38 : canvas.name === 'slide' ? 80 : 100],
      canvas.narrow ? 36 : 44,
    ),
  );

  const axis = $derived(penaltyAxis(knots, upper.width));
  const paths = $derived.by(() => {
    const [low = 0, high = 0] = extent(knots.flatMap(({ slopes }) => slopes));
    const room = (high - low) * 0.06 || 1;
    return planeOf(upper, [0, 1], [low - room, high + room]);
  });
  // With hardly any penalty and few rows, the held-back error can dwarf everything else.
  const ceiling = $derived(
    Math.min(
      max(trials, ({ heldBack }) => heldBack)!,
      2 * trials.at(-1)!.heldBack,
    ),
  );
  const errors = $derived.by(() => {
    const [floor, top] = [
      Math.min(trials[0].training, frame.end.latest('validate')!.best.heldBack),
      Math.max(ceiling, trials.at(-1)!.training),
    ];
    return planeOf(lower, [0, 1], [floor * 0.85, top || 1]);
  });
  const lambda = glide(() => step.fit.lambda);
  const x = $derived(paths.x(axis.placeOf(lambda.current)));
</script>

<Axes plane={paths} yTitle="slope" xTicks={[]} />
<Label
  x={upper.x + upper.width}
  y={upper.y - 13}
  text="penalty {formatValue(+step.fit.lambda.toPrecision(3))}{asking || step.kind === 'shrink'
    ? ''
    : ` keeps ${kept} of ${count}`}"
  size={canvas.narrow ? 13 : 17}
  anchor="end"
  bold
/>
<path
  d="M{short(x)} {upper.y}V{upper.y + upper.height + 8}M{short(x)} {lower.y}v{lower.height}"
  stroke={INK}
  stroke-width="1.25"
/>
<Errors {axis} plane={errors} {trials} {best} now={step.kind === 'validate'} />
<Paths {axis} plane={paths} {knots} lambda={lambda.current} {now} showsAhead={!asking} />
<Handle
  at={[x, upper.y + upper.height + 8]}
  name="The penalty"
  onmove={change &&
    (([to]) => change({ lambda: +axis.lambdaAt(clamp(paths.x.invert(to), 0, 1)).toPrecision(3) }, 'fit'))}
  stride={10}
>
  <rect x="-14" y="-8" width="28" height="16" rx="8" fill={INK} />
  <path d="M-4 -3.5l-4 3.5 4 3.5M4 -3.5l4 3.5 -4 3.5" fill="none" stroke={SURFACE} stroke-width="1.5" />
</Handle>
{#if list}<Slopes {frame} box={list} {now} titled={!canvas.narrow} {asking} />{/if}
{#if hasDiamond}<Diamond {frame} box={diamond} lambda={lambda.current} />{/if}
