<!--
@component The examples as the query sees them: each at its true distance, with the farthest on the rim, and in its
direction on the map. The disc that holds none grows with the dimension.
-->
<script lang="ts">
  import type { Spread } from '#lib/algorithms/neighbours/dimensions.ts';
  import { polyline, short, translate } from '#lib/marks/canvas.ts';
  import type { Box, Position } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, NOW, SURFACE, WASH } from '#lib/marks/palette.ts';
  import Points from '#lib/marks/Points.svelte';
  import { getStage, glide } from '#lib/marks/stage.svelte.ts';
  import type { CurseInput } from './model.ts';
  import type { onMap } from './places.ts';
  import Query from './Query.svelte';

  interface Props {
    input: CurseInput;
    map: ReturnType<typeof onMap>;
    spread: Spread;
    now: boolean;
    box: Box;
  }

  let { input, map, spread, now, box }: Props = $props();

  const { format } = getStage();
  const { labels } = $derived(input.classifier);
  const rim = $derived(Math.min(box.width, box.height) / 2 - 6);
  const [x, y] = $derived([box.x + box.width / 2, box.y + box.height / 2]);
  const angles = $derived.by(() => {
    const [fromX, fromY] = map.tests[input.query];
    return map.examples.map(([toX, toY]) => Math.atan2(toY - fromY, toX - fromX));
  });
  const positions = $derived(
    angles.map((angle, row): Position => {
      const out = (rim * spread.distances[row]) / (spread.farthest || 1);
      return [x + out * Math.cos(angle), y - out * Math.sin(angle)];
    }),
  );
  const nearest = $derived(positions[spread.distances.indexOf(spread.nearest)]);
  const shown = glide(() => ({ hole: spread.farthest > 0 ? rim * spread.ratio : 0, nearest }));
  const { hole } = $derived(shown.current);
  const centre = $derived({ cx: short(x), cy: short(y) });
</script>

<circle {...centre} r={short(rim)} fill={WASH} stroke={FAINT} data-link="farthest" />
<circle
  {...centre}
  r={short(hole)}
  fill={now ? NOW : SURFACE}
  stroke={MUTED}
  stroke-dasharray="3 3"
  data-link="nearest"
/>
<path d={polyline([[x, y], shown.current.nearest])} stroke={INK} stroke-width="2.2" />
<Points {positions} classOf={(row) => labels[row]} radius={2 + rim / 42} />
<g transform={translate(x, y)}><Query index={input.answers[input.query]} /></g>
{#if hole > 56}
  <Label
    {x}
    y={y + (nearest[1] > y ? -28 : 28)}
    text="nobody here"
    size={hole > 90 ? 18 : 13}
    anchor="middle"
    fill={MUTED}
  />
{/if}
{#each [['nearest', spread.nearest], ['farthest', spread.farthest]] as const as [name, distance], side (name)}
  {const corner = $derived({ x: box.x + side * box.width, anchor: side ? 'end' : 'start', link: name } as const)}
  <Label {...corner} y={box.y + box.height - 26} text={name} fill={MUTED} />
  <Label {...corner} y={box.y + box.height - 7} text={format(distance)} size={15} maxWidth={80} bold />
{/each}
