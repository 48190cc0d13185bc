<script lang="ts">
  import { scoreBins } from '#lib/algorithms/discretization/line.ts';
  import { down, inset } from '#lib/marks/canvas.ts';
  import ClassCounts from '#lib/marks/ClassCounts.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Doubt from './Doubt.svelte';
  import type { DiscretizationModel } from './model.ts';
  import { queueOf, tagsOf } from './queue.ts';
  import Ribbons from './Ribbons.svelte';
  import Rivals from './Rivals.svelte';
  import Ruler from './Ruler.svelte';
  import Spans from './Spans.svelte';
  import { cutsAt, isSupervised, spanOf } from './state.ts';
  import Stems from './Stems.svelte';
  import Trays from './Trays.svelte';

  let { frame, canvas, change, asking }: ViewProps<DiscretizationModel> = $props();

  const SPAN_HEIGHT = 28;
  const HEIGHTS = {
    narrow: { ruler: 34, queue: 48, panel: 150 },
    wide: { ruler: 46, queue: 62, panel: 150 },
    slide: { ruler: 40, queue: 62, panel: 126 },
  };

  const { input, step } = $derived(frame);
  const { column, classes, line, method, table } = $derived(input);
  const { narrow } = $derived(canvas);
  const size = $derived(narrow ? 12 : 13);
  const heights = $derived(HEIGHTS[canvas.name]);
  const [head, above, , ruler, , shelf, below, panel] = $derived(
    down(narrow ? inset(canvas, 4, 12, 6) : inset(canvas, 10, 24, 12), [
      narrow ? 22 : 26,
      method === 'width' ? SPAN_HEIGHT : 0,
      24,
      heights.ruler,
      'rest',
      heights.queue,
      method === 'frequency' ? SPAN_HEIGHT + 4 : 8,
      heights.panel,
    ]),
  );
  const { x } = $derived(planeOf(ruler, spanOf(input), [0, 1]));

  const cuts = $derived(cutsAt(frame));
  const score = $derived(scoreBins(line, cuts));
  const queue = $derived(queueOf(shelf, table.rowCount, cuts));
  const tags = $derived(tagsOf(line, shelf.width, size));
  const isResult = $derived(step.kind === 'kept');
</script>

<Label x={head.x} y={head.y + 9} text={column.name} size={15} bold maxWidth={narrow ? 146 : 190} />
{#if !narrow}
  {const unit = $derived(tags && tags.unit > 1 && !frame.reached('kept') ? ', in 1000s' : '')}
  <Label
    x={head.x + Math.min(190, textWidth(column.name, 15, true)) + 12}
    y={head.y + 10}
    text="to scale, then in order{unit}"
    fill={MUTED}
  />
{/if}
<ClassCounts
  right={head.x + head.width}
  y={head.y + 9}
  maxWidth={narrow ? 176 : head.width - 410}
  counts={score.parent.tally}
  levels={classes.levels}
  {size}
/>
<Ribbons {frame} {ruler} {x} {queue} {cuts} />
<Ruler {frame} box={ruler} {x} {cuts} radius={narrow ? 5 : 7.5} />
<Trays {frame} {change} {queue} {cuts} values={tags?.texts} {size} />
{#if !isSupervised(method)}<Spans {frame} box={method === 'width' ? above : below} {size} />{/if}

{#if step.kind === 'compare'}
  <Rivals {frame} {canvas} {change} box={panel} {size} />
{:else if isSupervised(method) && step.kind !== 'start' && !isResult}
  <Stems {frame} box={panel} {queue} {cuts} bins={score.branches} {size} {asking} />
{:else}
  <Doubt box={inset(panel, 4, 0, 0)} {queue} {score} {isResult} {size} {asking} />
{/if}
