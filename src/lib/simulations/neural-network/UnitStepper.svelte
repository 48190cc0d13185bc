<!-- @component The heading of the hidden layers, between buttons that take a unit away and add one. -->
<script lang="ts">
  import Label from '#lib/marks/Label.svelte';
  import { FAINT, INK, WASH } from '#lib/marks/palette.ts';
  import Pressable from '#lib/marks/Pressable.svelte';
  import { textWidth } from '#lib/marks/text.ts';
  import { MAX_UNITS } from './model.ts';

  interface Props {
    x: number;
    y: number;
    sizes: readonly number[];
    onchange: ((units: number) => void) | undefined;
  }

  let { x, y, sizes, onchange }: Props = $props();

  const hidden = $derived(sizes.slice(1, -1));
  const [units = 0] = $derived(hidden);
  const text = $derived(units === 0 ? 'No hidden units' : `${hidden.join(' + ')} hidden`);
  /** The buttons stay put while the count changes under the pointer. */
  const reach = textWidth('No hidden units', 13, true) / 2 + 17;
</script>

<Label {x} {y} {text} anchor="middle" bold />
{#each onchange ? [-1, 1] : [] as by (by)}
  {const cx = $derived(x + by * reach)}
  {const isAllowed = $derived(units + by >= 0 && units + by <= MAX_UNITS)}
  <Pressable name="{by < 0 ? 'Remove' : 'Add'} a hidden unit" onpress={() => isAllowed && onchange?.(units + by)}>
    <circle {cx} cy={y} r="11.5" fill={WASH} stroke={FAINT} />
    <path d="M{cx - 4.5} {y}h9{by > 0 ? 'm-4.5-4.5v9' : ''}" stroke={isAllowed ? INK : FAINT} stroke-width="1.8" />
  </Pressable>
{/each}
