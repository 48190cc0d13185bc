<!--
@component Each feature's link to the class among the training rows, against its link among the test rows. Features that
were chosen with the test rows' help agree on both, even if they are noise.
-->
<script lang="ts">
  import { max } from 'd3-array';
  import { correlationsOn } from '#lib/algorithms/learners/holdout.ts';
  import { inset, short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Clip from '#lib/marks/Clip.svelte';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, SURFACE, WASH } from '#lib/marks/palette.ts';
  import { planeOf } from '#lib/marks/plane.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import type { HoldoutFrame } from './model.ts';

  let { frame, box, narrow }: { frame: HoldoutFrame; box: Box; narrow: boolean } = $props();

  const { table, training, test } = $derived(frame.input);
  const { kept } = $derived(frame.latest('select')!);
  const [seen, unseen] = $derived([training, test].map((rows) => correlationsOn(table, rows)));
  const axisOf = (links: number[]) => {
    const reach = 1.12 * max(links, Math.abs)! || 1;
    return [-reach, reach] as const;
  };
  const { x, y, box: plot } = $derived(planeOf(inset(box, 24, 0, 22, 4), axisOf(seen), axisOf(unseen)));
  const agreeing = $derived(kept.filter((feature) => seen[feature] * unseen[feature] > 0).length);
  const spot = (feature: number) => [Math.round(x(seen[feature])), Math.round(y(unseen[feature]))];
  const crowd = $derived(seen.map((_, feature) => `M${spot(feature).join(' ')}h0`).join(''));
  const spots = glide(() => kept.map(spot));
  const chosen = $derived(spots.current.map((place) => `M${place.map(short).join(' ')}h0`).join(''));
  const size = $derived(narrow ? 12 : 13);
</script>

<Label x={plot.x} y={box.y + 11} text="↑ link in the test set" {size} fill={MUTED} />
<Label
  x={plot.x + plot.width}
  y={box.y + 11}
  text="{agreeing} of the {kept.length} kept agree"
  anchor="end"
  size={size + 1}
  bold
/>
<Label x={plot.x} y={plot.y + plot.height + 12} text="a dot for each feature" {size} fill={MUTED} />
<Label
  x={plot.x + plot.width}
  y={plot.y + plot.height + 12}
  text="link in the training set →"
  anchor="end"
  {size}
  fill={MUTED}
/>
<Clip box={plot}>
  <path d="M{x(0)} {plot.y}h{plot.width}V{y(0)}H{plot.x}v{plot.height}H{x(0)}z" fill={WASH} />
</Clip>
<path d="M{x(0)} {plot.y}v{plot.height}M{plot.x} {y(0)}h{plot.width}" stroke={FAINT} />
<Label x={plot.x + plot.width - 8} anchor="end" y={plot.y + size} text="agree" {size} fill={MUTED} />
<Label x={plot.x + 8} y={plot.y + plot.height - size} text="agree" {size} fill={MUTED} />
<g stroke-linecap="round">
  <path d={crowd} stroke={FAINT} stroke-width={narrow ? 3 : 4.5} />
  <path d={chosen} stroke={SURFACE} stroke-width={narrow ? 11 : 16} />
  <path d={chosen} stroke={INK} stroke-width={narrow ? 7.5 : 11} />
</g>
