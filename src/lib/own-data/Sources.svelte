<!-- @component The ways in: pasting, a file, the shelf and an empty table. -->
<script lang="ts">
  import { count } from '#lib/data/read/wording.ts';
  import { classicsFor, loadClassic } from '#lib/data/shelf/shelf.ts';
  import { blankDraft } from './blank.ts';
  import type { Editor } from './editor.svelte.ts';
  import LayoutChoices from './LayoutChoices.svelte';
  import { MAX_QUICK_CHARACTERS } from './read-in-worker.ts';

  let { editor }: { editor: Editor } = $props();

  /** A text box takes seconds to lay out much more than this, and what is typed in it must be read at once. */
  const MAX_SHOWN = MAX_QUICK_CHARACTERS;
  const EXAMPLES = {
    numeric: 'x  y\n1  2\n4  3',
    any: 'x  y\n1  2\n4  3',
    nominal: 'sky    wind\nsunny  weak\nrainy  strong',
    items: 'bread, milk\nbread, eggs, jam\nmilk',
  };
  const TARGETS = {
    class: ' The last column is the class.',
    number: ' The last column is the one to predict.',
    any: ' The last column is the target.',
  };
  const ANSWERS = ' Give each case’s actual class, and its predicted class or score.';

  const { needs } = $derived(editor);
  const advice = $derived(
    needs.target === 'none' ? `\n\n${EXAMPLES[needs.features]}` : needs.answers ? ANSWERS : TARGETS[needs.target],
  );
  const source = $derived(editor.state.source);
  const text = $derived(source && 'text' in source ? source.text : '');
  const placeholder = $derived(
    text.length > MAX_SHOWN
      ? `${count(text.length, 'character')}: too long to show here.`
      : `From a spreadsheet, a PDF or Markdown.${advice}`,
  );
  const classics = $derived(classicsFor(needs));
  let dragging = $state(false);

  function open(file: File | undefined) {
    if (file) editor.open(file);
  }

  function type({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }) {
    editor.read({ text: value }, editor.draft ? {} : editor.state.chosen, 'typing');
  }

  function onpaste(event: ClipboardEvent) {
    editor.endGesture();
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    editor.read({ text: pasted });
  }

  function ondrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging = event.type === 'dragover';
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  }

  function takeFromShelf({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    editor.load(loadClassic(classics[currentTarget.selectedIndex - 1], needs), (draft) => editor.replace(draft));
    currentTarget.selectedIndex = 0;
  }
</script>

<svelte:window ondragover={ondrag} ondragleave={ondrag} ondrop={ondrag} />

<div class="sources">
  <label class="paste">
    <strong>Paste data</strong>
    <textarea
      aria-label="Paste data"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      {placeholder}
      value={text.length > MAX_SHOWN ? '' : text}
      oninput={type}
      {onpaste}></textarea>
  </label>
  <label class={['file', { dragging }]}>
    <input
      class="visually-hidden"
      type="file"
      onchange={({ currentTarget }) => {
        open(currentTarget.files?.[0]);
        currentTarget.value = '';
      }}
    />
    <strong>{editor.busy ? 'Reading…' : 'Choose or drop a file'}</strong>
    <span>CSV, TSV, xlsx or ARFF, up to 20 MB</span>
  </label>
  <div class="starts">
    <select aria-label="Classic datasets" onchange={takeFromShelf}>
      <option disabled selected>Classic datasets</option>
      {#each classics as { id, title } (id)}<option>{title}</option>{/each}
    </select>
    <button class="button" onclick={() => editor.replace(blankDraft(needs))}>Start empty</button>
  </div>
  {#if source}<LayoutChoices {editor} {source} />{/if}
</div>

<style>
  .sources,
  .paste {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  .paste {
    flex: 1;
    gap: 0.4rem;
  }
  .paste strong {
    display: flex;
    align-items: center;
    height: 2.25em;
  }
  strong {
    font-weight: 600;
  }
  textarea {
    flex: 1;
    min-height: 5.5rem;
    padding: 0.6em 0.75em;
    font-family: ui-monospace, monospace;
    font-size: 0.8125rem;
    resize: none;
    tab-size: 10;
  }
  textarea::placeholder {
    color: var(--muted);
    white-space: pre-wrap;
  }
  .file {
    position: relative;
    display: grid;
    padding: 0.7em;
    border: 1.5px dashed var(--faint);
    border-radius: 0.55em;
    text-align: center;
    cursor: pointer;
  }
  .file:hover,
  .dragging {
    border-color: var(--class-0);
    background: var(--tint-0);
  }
  .file:has(:focus-visible) {
    outline: 2px solid var(--class-0);
    outline-offset: 2px;
  }
  span {
    color: var(--muted);
    font-size: 0.92em;
  }
  .starts {
    display: flex;
    gap: 0.5rem;
  }
  select {
    flex: 1;
    min-width: 0;
  }
</style>
