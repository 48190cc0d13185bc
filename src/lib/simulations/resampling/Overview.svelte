<!-- @component All the training rows, with a frame round the part that the close-up shows. -->
<script lang="ts">
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { INK, WASH } from '#lib/marks/palette.ts';
  import { dataPlaneOf } from '#lib/marks/plane.ts';
  import type { Plane } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Draggable from './Draggable.svelte';
  import type { ResamplingModel } from './model.ts';
  import Rows from './Rows.svelte';

  type Props = ViewProps<ResamplingModel> & { box: Box; closeUp: Plane; size: number };
  let { frame, canvas, change, box, closeUp, size }: Props = $props();

  const run = $derived(frame.run);
  const { table } = $derived(run.input);
  const plane = $derived(dataPlaneOf(inset(box, size + 9, 0, 0), table));
  const corners = glide(() => [closeUp.x.domain().map(plane.x), closeUp.y.domain().map(plane.y)]);
  const [[left, right], [bottom, top]] = $derived(corners.current);
</script>

<Label x={box.x} y={box.y + (size + 9) / 2} text="All the training {table.noun[1]}" {size} maxWidth={box.width} bold />
<rect {...plane.box} rx="8" fill={WASH} />
<Draggable {frame} {change} {plane}>
  <Rows {frame} {plane} radius={canvas.narrow ? 1.6 : 2.4} />
  <path
    d="M{short(left)} {short(top)}H{short(right)}V{short(bottom)}H{short(left)}Z"
    fill="none"
    stroke={INK}
    stroke-width="1.5"
  />
</Draggable>
