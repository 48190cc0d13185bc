<!-- @component Where k-means ends on the same points, with what tells its centres from medoids. -->
<script lang="ts">
  import { across, down, inset, translate } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Centre from '#lib/marks/Centre.svelte';
  import { clusterPlaneOf } from '#lib/marks/cluster-plane.ts';
  import Cross from '#lib/marks/Cross.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { MUTED } from '#lib/marks/palette.ts';
  import Points from '#lib/marks/Points.svelte';
  import { getStage } from '#lib/marks/stage.svelte.ts';
  import Territories from '#lib/marks/Territories.svelte';
  import type { KMedoidsFrame } from './model.ts';

  let { frame, box, slot }: { frame: KMedoidsFrame; box: Box; slot: number } = $props();

  const { format } = getStage();
  const { input, run } = $derived(frame);
  const { means, found } = $derived(run.result);
  const body = $derived(inset(box, 22, 0, 0));
  const [ground, key] = $derived(
    box.height > box.width / 2
      ? down(body, ['rest', box.height > 200 ? 116 : 90], 14)
      : across(body, ['rest', 188], 12),
  );
  const map = $derived(clusterPlaneOf(input, ground));
  const sites = $derived(means.centres.map(map.place));
  const lead = $derived(Math.min(key.height / 2, 58));
  const kinds = $derived([
    ['medoid: a member', `total distance ${format(found.cost)}`],
    ['mean: anywhere', `sum of squares ${format(means.sse)}`],
  ]);
</script>

<Label x={box.x} y={box.y + 9} text="Where k-means ends" size={14} bold />
<Territories {map} {sites} />
<Points positions={map.rows} classOf={(row) => means.clusters[row]} radius={ground.height > 120 ? 4.2 : 2.6} />
{#each sites as site, centre (centre)}<Cross at={site} />{/each}

<g transform={translate(key.x + 11, key.y + 12)}><Centre centre={slot} radius={11} /></g>
<Cross at={[key.x + 11, key.y + 12 + lead]} />
{#each kinds as [name, total], line (line)}
  <Label x={key.x + 28} y={key.y + 12 + line * lead} text={name} size={14} bold />
  <Label x={key.x + 28} y={key.y + 31 + line * lead} text={total} fill={MUTED} maxWidth={key.width - 28} />
{/each}
