<!-- @component A tile for every feature. One that is in use is filled, as high as its weight. -->
<script lang="ts">
  import { groups, range } from 'd3-array';
  import { short } from '#lib/marks/canvas.ts';
  import type { Box } from '#lib/marks/canvas.ts';
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, MUTED, WASH } from '#lib/marks/palette.ts';
  import { glide } from '#lib/marks/stage.svelte.ts';
  import { firstFitting, textWidth } from '#lib/marks/text.ts';
  import { counted } from '#lib/narration/words.ts';
  import type { CurseFrame } from './model.ts';
  import { FEATURES } from './wording.ts';

  let { frame, d, box, narrow }: { frame: CurseFrame; d: number; box: Box; narrow: boolean } = $props();

  const { names, own } = $derived(frame.input);
  const weights = $derived(frame.latest('weigh')?.weights);
  const heights = glide(() => names.map((_, feature) => weights?.[feature] ?? +(feature < d)));

  const size = $derived(narrow ? 15 : 20);
  const top = $derived(box.y + size + 8);
  const perLine = $derived(narrow ? names.length : Math.max(25, Math.ceil(names.length / 4)));
  const pitch = $derived(Math.min(24, box.width / perLine));
  const lead = $derived((box.y + box.height - top) / Math.ceil(names.length / perLine));
  const tile = (feature: number, height: number) =>
    `M${short(box.x + ((feature % perLine) + 0.5) * pitch)} ${short(top + (Math.floor(feature / perLine) + 1) * lead - 2)}v${-short(height * (lead - 2))}`;

  const title = $derived(counted(d, FEATURES));
  const note = $derived.by(() => {
    if (weights) return 'weighted';
    const noise = d > own ? ` + ${d - own} noise` : '';
    const used = names.slice(0, Math.min(d, own));
    return firstFitting(
      [used.join(', ') + noise, `${used.length} real${noise}`],
      box.width - textWidth(title, size, true) - 8,
    );
  });
</script>

<Label x={box.x} y={box.y + size / 2} text={title} {size} bold />
<Label x={box.x + box.width} y={box.y + size * 0.6} text={note} anchor="end" fill={MUTED} />
<g stroke-width={short(pitch * 0.8)} stroke-linecap="butt">
  <path d={names.map((_, feature) => tile(feature, 1)).join('')} stroke={WASH} />
  {#each groups(range(d), (feature) => feature < own) as [isOwn, features] (isOwn)}
    <path
      d={features.map((feature) => tile(feature, heights.current[feature])).join('')}
      stroke={isOwn ? INK : FAINT}
    />
  {/each}
</g>
