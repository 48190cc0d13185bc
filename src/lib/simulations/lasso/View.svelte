<script lang="ts">
  import { extent, max } from 'd3-array';
  import Axes from '#lib/marks/Axes.svelte';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { INK, SURFACE } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { formatValue } from '#lib/narration/numbers.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Charge from './Charge.svelte';
  import Diamond from './Diamond.svelte';
  import Errors from './Errors.svelte';
  import { layOut } from './layout.ts';
  import type { LassoModel } from './model.ts';
  import { outlinesOf } from './outlines.ts';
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

  const boxes = $derived(layOut(canvas, step.kind, hasDiamond));
  const columns = glide(() => ({ ...boxes.columns }));
  const charge = glide(() => ({ ...(boxes.charge ?? boxes.columns) }));
  /** The columns and the paths share it, so that a path runs level with the end of its column. */
  const domain = $derived.by(() => {
    const [low = 0, high = 0] = extent([...knots.flatMap(({ slopes }) => slopes), ...outlinesOf(frame.end)]);
    const room = (high - low) * 0.04 || 1;
    return [low - room, high + room] as const;
  });
  const slopesIn = (box: Box) => planeOf(box, [0, 1], domain);

  function errorsIn(box: Box) {
    const last = trials.at(-1)!;
    // With hardly any penalty and few rows, the held-back error can dwarf everything else.
    const ceiling = Math.min(
      max(trials, ({ heldBack }) => heldBack)!,
      2 * last.heldBack,
    );
    const floor = Math.min(trials[0].training, frame.end.latest('validate')!.best.heldBack);
    return planeOf(box, [0, 1], [floor * 0.85, Math.max(ceiling, last.training) || 1]);
  }
  const lambda = glide(() => step.fit.lambda);
</script>

{#if boxes.paths ?? boxes.errors}
  {const chart = $derived((boxes.paths ?? boxes.errors)!)}
  {const plane = $derived(slopesIn(chart))}
  {const axis = $derived(penaltyAxis(knots, chart.width))}
  {const x = $derived(plane.x(axis.placeOf(lambda.current)))}
  {const isCounted = $derived(!asking && step.kind !== 'shrink')}
  {#each [boxes.paths, boxes.errors] as box, at (at)}
    {#if box}<path
        d="M{short(x)} {box.y}v{box.height + (box === boxes.paths ? 8 : 0)}"
        stroke={INK}
        stroke-width="1.25"
      />{/if}
  {/each}
  {#if boxes.errors}
    <Errors
      {axis}
      plane={errorsIn(boxes.errors)}
      {trials}
      {best}
      lambda={lambda.current}
      now={step.kind === 'validate'}
    />
  {/if}
  {#if boxes.paths}
    <Axes {plane} xTicks={[]} />
    <Label
      x={chart.x + chart.width}
      y={chart.y - 14}
      text="penalty {formatValue(+step.fit.lambda.toPrecision(3))}{isCounted ? ` keeps ${kept} of ${count}` : ''}"
      size={canvas.narrow || hasDiamond ? 13 : 17}
      anchor="end"
      bold
    />
    <Paths {axis} {plane} {knots} lambda={lambda.current} {now} showsAhead={best !== undefined && !asking} />
    <Handle
      at={[x, chart.y + chart.height + 10]}
      name="The penalty"
      onmove={change &&
        (([to]) => change({ lambda: +axis.lambdaAt(clamp(plane.x.invert(to), 0, 1)).toPrecision(3) }, 'fit'))}
      stride={10}
    >
      <rect x="-14" y="-8" width="28" height="16" rx="8" fill={INK} />
      <path d="M-4 -3.5l-4 3.5 4 3.5M4 -3.5l4 3.5 -4 3.5" fill="none" stroke={SURFACE} stroke-width="1.5" />
    </Handle>
  {/if}
{/if}
{#if !(canvas.narrow && boxes.diamond)}
  <Slopes {frame} plane={slopesIn(columns.current)} {now} narrow={canvas.narrow} {asking} />
{/if}
{#if boxes.charge}<Charge {frame} box={charge.current} {asking} />{/if}
{#if boxes.diamond}<Diamond {frame} box={boxes.diamond} lambda={lambda.current} />{/if}
