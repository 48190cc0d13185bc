<!-- @component How the input was read, for the reader to overrule. -->
<script lang="ts">
  import { BASKET_FORMS } from '#lib/data/read/basket-forms.ts';
  import type { Source } from '#lib/data/read/file.ts';
  import type { Layout } from '#lib/data/read/read.ts';
  import { SEPARATORS } from '#lib/data/read/split.ts';
  import type { Editor } from './editor.svelte.ts';

  let { editor, source }: { editor: Editor; source: Source } = $props();

  /** An input that could not be read has no layout but what was chosen. */
  const unread = $derived(!editor.state.layout);
  const layout = $derived(editor.state.layout ?? editor.state.chosen ?? {});
  const choose = (changes: Layout) => editor.read(source, { ...editor.state.chosen, ...changes });
</script>

{#snippet list(label: string, key: keyof Layout, options: (readonly [unknown, string])[])}
  <label class="list">
    <span>{label}</span>
    <select
      value={options.findIndex(([value]) => value === layout[key])}
      onchange={({ currentTarget }) => choose({ [key]: options[Number(currentTarget.value)][0] })}
    >
      {#if layout[key] === undefined}<option value={-1} disabled>Choose</option>{/if}
      {#each options as [, text], index (index)}<option value={index}>{text}</option>{/each}
    </select>
  </label>
{/snippet}

{#snippet tick(label: string, key: 'header' | 'across' | 'list')}
  <label><input type="checkbox" checked={layout[key]} onchange={() => choose({ [key]: !layout[key] })} />{label}</label>
{/snippet}

<div role="group" aria-label="How it is read">
  {#if 'sheets' in source && source.sheets.length > 1}
    {@render list(
      'Sheet',
      'sheet',
      source.sheets.map(({ name }, index) => [index, name]),
    )}
  {:else if 'text' in source && (unread || layout.separator !== undefined)}
    {@render list('Split at', 'separator', Object.entries(SEPARATORS))}
  {/if}
  {#if editor.needs.features === 'items'}{@render list('Baskets', 'baskets', Object.entries(BASKET_FORMS))}{/if}
  {#if layout.header !== undefined}{@render tick('The first line is a header', 'header')}{/if}
  {#if layout.across !== undefined}{@render tick('Each line is a column', 'across')}{/if}
  {#if layout.list !== undefined}{@render tick('It is all one list', 'list')}{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  div:not(:has(label)) {
    display: none;
  }
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 1.75em;
  }
  span {
    width: 4em;
    color: var(--muted);
  }
  select {
    flex: 1;
    min-width: 0;
  }
  input {
    width: 1.15em;
    height: 1.15em;
    margin: 0;
  }
</style>
