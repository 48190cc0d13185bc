<script lang="ts">
  import { toggleItem } from '#lib/data/baskets.ts';
  import { across, down, inset } from '#lib/marks/canvas.ts';
  import { MAX_LETTERED } from '#lib/narration/itemsets.ts';
  import type { ViewProps } from '#lib/simulation/contract.ts';
  import Answers from './Answers.svelte';
  import Candidates from './Candidates.svelte';
  import Ideal from './Ideal.svelte';
  import Ledger from './Ledger.svelte';
  import type { MikiModel } from './model.ts';

  let { frame, canvas, change }: ViewProps<MikiModel> = $props();

  const { table, baskets } = $derived(frame.input);
  const { narrow } = $derived(canvas);
  /** The list of candidates gets its room only once the exact search has begun. */
  const searching = $derived(frame.latest('prepare') !== undefined);
  const [answers, ledger, candidates] = $derived.by(() => {
    if (narrow) return down(inset(canvas, 4, 6, 2), searching ? [170, 122, 'rest'] : [214, 'rest'], 5);
    const page = inset(canvas, 12, 18, 8);
    const slide = canvas.name === 'slide';
    const [left, right] = across(
      page,
      searching ? ['rest', slide ? 340 : baskets.items.length > MAX_LETTERED ? 290 : 226] : ['rest'],
      28,
    );
    return [...down(left, [slide ? 208 : searching ? 232 : 272, 'rest'], slide ? 10 : 14), right];
  });
</script>

<Answers
  box={answers}
  {frame}
  ontoggle={change && ((row, item) => change({ data: toggleItem(table, row, baskets.items[item]) }))}
/>
{#if frame.latest('top')}
  <Ledger box={ledger} {frame} {narrow} />
{:else}
  <Ideal box={ledger} k={frame.input.k} {narrow} />
{/if}
{#if searching}<Candidates box={candidates} {frame} {narrow} go={change && ((id) => change({}, id))} />{/if}
