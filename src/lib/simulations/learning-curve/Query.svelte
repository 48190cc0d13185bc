<!-- @component A case that the reader moves about, with the model's answer and the examples that it rests on. -->
<script lang="ts">
  import type { Fitted } from '#lib/algorithms/learners/learner.ts';
  import { axisOf } from '#lib/data/edit.ts';
  import { classesOf, numericFeaturesOf } from '#lib/data/table.ts';
  import type { Table } from '#lib/data/table.ts';
  import { polyline } from '#lib/marks/canvas.ts';
  import type { Position } from '#lib/marks/canvas.ts';
  import Handle from '#lib/marks/Handle.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { colour, INK, SURFACE } from '#lib/marks/palette.ts';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import { clamp } from '#lib/math/compare.ts';
  import { consulted } from './map.ts';
  import type { LearningCurveFrame } from './model.ts';

  interface Props {
    input: LearningCurveFrame['input'];
    plane: DataPlane;
    model: Fitted;
    narrow: boolean;
    movable: boolean;
  }

  let { input, plane, model, narrow, movable }: Props = $props();

  const { box } = $derived(plane);
  const { arrivals, table } = $derived(input);
  // It changes nothing that is learnt, so it is no parameter, and dragging it reruns nothing.
  let moved = $state.raw<{ table: Table; point: number[] }>();
  const start = $derived(
    numericFeaturesOf(table)
      .map(axisOf)
      .map(([low, high]) => low + 0.8 * (high - low)),
  );
  const query = $derived(moved?.table === table ? moved.point : start);
  const move = (to: Position) => (moved = { table, point: plane.moved(query, to) });
  const at: Position = $derived.by(() => {
    const [x, y] = plane.place(query);
    return [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)];
  });
  const answer = $derived(model.predict(query));
  const spokes = $derived(consulted(model, query).map((place) => polyline([at, plane.placeRow(arrivals[place])])));
</script>

<path d={spokes.join('')} stroke={INK} stroke-width="1.6" stroke-dasharray="3 3" />
<Handle {at} name="A new {table.noun[0]}" onmove={movable ? move : undefined}>
  <circle r={narrow ? 9 : 12} fill={SURFACE} stroke={colour(answer)} stroke-width="3" />
  <Label text="?" anchor="middle" size={narrow ? 12 : 15} bold />
</Handle>
<Label
  x={box.x + box.width}
  y={box.y - 13}
  text="? → {classesOf(table).levels[answer]}"
  anchor="end"
  size={narrow ? 12 : 13}
  fill={colour(answer)}
  maxWidth={box.width * (narrow ? 0.56 : 0.48)}
  bold
/>
