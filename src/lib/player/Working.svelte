<!-- @component The step in words, in numbers and in pseudocode. Its height is fixed, so the controls never move. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { printTex } from '#lib/narration/tex.ts';
  import { explain } from '#lib/simulation/contract.ts';
  import type { Explanation } from '#lib/simulation/contract.ts';
  import Formula from './Formula.svelte';
  import type { Playback } from './playback.svelte.ts';
  import Pseudocode from './Pseudocode.svelte';
  import Sentence from './Sentence.svelte';
  import { Size } from './size.svelte.ts';
  import { typesetter } from './typesetter.svelte.ts';

  interface Props {
    playback: Playback;
    /** Stands in for the step's explanation, with its formula's results held back. */
    question?: Explanation;
  }

  let { playback, question }: Props = $props();

  const { simulation, frame, decimals } = $derived(playback);
  const { caption, formula, line } = $derived(question ?? explain(simulation, frame));
  const print = () => formula && printTex(formula, { decimals, hideResults: question !== undefined });
  const source = $derived(playback.pace.hurried ? (void playback.pace.beat, untrack(print)) : print());

  const rest = () => playback.pace.rest();

  const outline = new Size();
  let overflowing = $state(false);

  const shrinkToFit: Attachment<HTMLElement> = (box) => {
    if (outline.width === 0) return;
    // Measuring forces a layout, so a scrub or drag does it only on the beat.
    void [playback.pace.hurried ? playback.pace.beat : caption, source, outline.height, typesetter.current];
    const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    overflowing = ['1em', '0.92em', '0.84em', '0.76em'].every((size) => {
      box.style.fontSize = size;
      return overflows();
    });
  };
</script>

<svelte:window oninput={() => playback.pace.move()} onpointerup={rest} onkeyup={rest} onchange={rest} />

<div class="working" {@attach outline.watch}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="telling" data-working tabindex={overflowing ? 0 : undefined} {@attach shrinkToFit}>
    <p data-caption aria-live="polite" aria-atomic="true"><Sentence spans={caption.spans({ decimals })} /></p>
    {#if source}<div class="formula" data-formula><Formula {source} /></div>{/if}
  </div>
  <div class="code"><Pseudocode lines={simulation.narration.pseudocode(frame.input)} current={line} /></div>
</div>

<style>
  .working {
    display: flex;
    height: var(--working-height, 10em);
    border-top: 1px solid var(--line);
  }
  .telling {
    flex: 1;
    min-width: 0;
    padding: 0.8em 1.25rem 0.3em;
    overflow: auto;
    scrollbar-width: thin;
  }
  p {
    margin: 0;
    font-size: 1.06em;
    line-height: 1.42;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }
  .formula {
    margin-top: 0.45em;
    font-size: 1.04em;
  }
  .formula :global(.katex-base) {
    margin-block: 0.14em;
  }
  .code {
    display: grid;
    align-content: center;
    min-width: 14.5em;
    padding: 0 0.7em;
    border-left: 1px solid var(--line);
  }
  @container player (width < 600px) {
    .working {
      height: var(--working-height, 10.4em);
      font-size: 0.92em;
    }
    .telling {
      padding: 0.65em 0.85rem 0.2em;
    }
  }
  @container player (width < 700px) {
    .code {
      display: none;
    }
  }
</style>
