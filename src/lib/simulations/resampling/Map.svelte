<!-- @component The training rows as they are resampled, or the test rows, over the classifier's regions. -->
<script lang="ts">
  import { COMMON, RARE } from '#lib/algorithms/preparation/rebalance.ts';
  import type { Stage } from '#lib/algorithms/preparation/rebalance.ts';
  import Axes from '#lib/marks/Axes.svelte';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { WASH } from '#lib/marks/palette.ts';
  import { namedAxes } from '#lib/marks/plane.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import Regions from '#lib/marks/Regions.svelte';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import { boundaryOn } from '#lib/simulation/neighbours.ts';
  import { isCloseUp, isTest } from './camera.ts';
  import Construction from './Construction.svelte';
  import Draggable from './Draggable.svelte';
  import type { ResamplingModel } from './model.ts';
  import Rows from './Rows.svelte';

  let { frame, canvas, change, plane, size }: ViewProps<ResamplingModel> & { plane: DataPlane; size: number } =
    $props();

  const { step, input } = $derived(frame);
  const run = $derived(frame.run);
  const { table, labels, classes, training, test, method } = $derived(input);
  const { box } = $derived(plane);
  const stage: Stage | undefined = $derived('stage' in step ? step.stage : undefined);
  const isTesting = $derived(isTest(step));
  const isClose = $derived(isCloseUp(frame));

  // With more features, regions in two of them would not explain which rows are flagged.
  const grid = $derived(
    stage && run.input.columns.length <= 2
      ? boundaryOn(
          plane,
          run.result[stage].classifier,
          run.input.columns.map(() => 0),
        )
      : undefined,
  );

  const counts = $derived.by(() => {
    const tally = [0, 0];
    for (const row of isTesting ? test : training) tally[labels[row]]++;
    if (isTesting) return tally;
    return method === 'under'
      ? tally.with(COMMON, tally[COMMON] - step.changed)
      : tally.with(RARE, tally[RARE] + step.changed);
  });
  const note = $derived.by(() => {
    const title = `${isTesting ? 'Test' : 'Training'} ${table.noun[1]}`;
    const room = box.width - textWidth(`${plane.names[0]} →`) - 12;
    return firstFitting([isClose ? `${title}, close up` : title, title], room, size, true);
  });
</script>

{#if grid}<Regions {box} {grid} />{:else}<rect {...box} rx="8" fill={WASH} />{/if}
<Axes {...namedAxes(plane)} />
<ClassCounts
  right={box.x + box.width + 6}
  y={box.y - 13}
  maxWidth={box.width - Math.min(box.width / 2, textWidth(`↑ ${plane.names[1] ?? ''}`))}
  {counts}
  levels={classes}
  {size}
/>
<Draggable {frame} change={isTesting || isClose ? undefined : change} {plane}>
  <Rows {frame} {plane} radius={(canvas.narrow ? 2.7 : 4) * (isClose ? 1.5 : 1)} {isClose} isMain />
  {#if step.kind === 'neighbours' || step.kind === 'synthesise'}
    {#key step.row}<Construction {step} {plane} radius={canvas.narrow ? 9 : 11} />{/key}
  {/if}
</Draggable>
<Label x={box.x} y={box.y + box.height + 30} text={note} {size} bold />
