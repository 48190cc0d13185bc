<!-- @component Lets the reader drag the training rows that are drawn inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { updateRow } from '#lib/data/edit.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import type { DataPlane } from '#lib/marks/plane.ts';
  import PointEditor from '#lib/marks/PointEditor.svelte';
  import { rowTitle } from '#lib/narration/row-words.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import type { ResamplingModel } from './model.ts';

  type Props = Omit<ViewProps<ResamplingModel>, 'canvas'> & { plane: DataPlane; children: Snippet };
  let { frame, change, plane, children }: Props = $props();

  const MAX_DRAGGED = 600;

  const { table, training } = $derived(frame.input);
</script>

<PointEditor
  box={plane.box}
  positions={training.map(plane.placeRow)}
  nameOf={(place) => rowTitle(table, training[place])}
  onmove={change && table.rowCount <= MAX_DRAGGED
    ? (place, to) => change!({ data: updateRow(table, training[place], plane.cellsAt(to)) })
    : undefined}
>
  <Clip box={plane.box}>{@render children()}</Clip>
</PointEditor>
