<!-- @component The presets: as many as fit are buttons, and a list holds the rest. -->
<script lang="ts">
  import { cumsum } from 'd3-array';
  import type { Table } from '#lib/data/table.ts';
  import { textWidth } from '#lib/marks/text.ts';
  import type { Playback } from './playback.svelte.ts';
  import { Size } from './size.svelte.ts';

  let { playback }: { playback: Playback } = $props();

  const FONT_SIZE = 14;
  const PADDING = 33;
  const LIST_WIDTH = 150;

  const box = new Size();
  const room = $derived(box.width);
  const moments = $derived(Object.entries(playback.simulation.model.moments));
  const ends = $derived(cumsum(moments, ([, { label }]) => textWidth(label, FONT_SIZE) + PADDING));
  const fitting = $derived(
    ends.at(-1)! <= room ? moments.length : ends.filter((end) => end <= room - LIST_WIDTH).length,
  );
  const buttons = $derived(moments.slice(0, fitting > 1 || fitting === moments.length ? fitting : 0));
  const listed = $derived(moments.slice(buttons.length));
  /** A table of the reader's own is none of the examples. One whose points were dragged keeps its title, and still is. */
  const current = $derived.by(() => {
    const { data } = playback.simulation.model.params;
    const isShown = ({ title }: Table) => title === (playback.params.data as Table).title;
    return data?.type === 'table' && !data.builtIn.some(isShown) ? undefined : playback.moment;
  });
  const inList = $derived(listed.some(([name]) => name === current));
</script>

<div role="group" aria-label="Examples" {@attach box.watch}>
  {#each buttons as [name, { label }] (name)}
    <button class="button" aria-pressed={name === current} onclick={() => playback.chooseMoment(name)}>
      {label}
    </button>
  {/each}
  {#if listed.length > 0}
    <select
      aria-label="Example"
      class={{ chosen: inList, more: !inList }}
      value={inList ? playback.moment : ''}
      onchange={({ currentTarget }) => playback.chooseMoment(currentTarget.value)}
    >
      {#if !inList}<option value="" disabled>{listed.length} {buttons.length > 0 ? 'more' : 'examples'}</option>{/if}
      {#each listed as [name, { label }] (name)}<option value={name}>{label}</option>{/each}
    </select>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    gap: 6px;
    min-width: 0;
  }
  button,
  select {
    border-radius: 2em;
    padding-left: 0.9em;
  }
  button {
    padding-right: 0.9em;
  }
  select {
    min-width: 0;
    field-sizing: content;
  }
  [aria-pressed='true'],
  .chosen {
    border-color: var(--ink);
    background-color: var(--ink);
    color: var(--surface);
  }
</style>
