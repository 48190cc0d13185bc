<!-- @component Makes its children a button, for pointer and keyboard alike. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { awaitTurn } from './stage.svelte.ts';

  interface Props {
    /** What a screen reader calls it. */
    name: string;
    /** Without it, as in an export, the children are only drawn. */
    onpress: (() => void) | undefined;
    link?: string;
    children: Snippet;
  }

  let { name, onpress, link, children }: Props = $props();
  const hasTurn = awaitTurn();

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onpress?.();
  }
</script>

{#if onpress}
  <g role="button" tabindex="0" aria-label={name} data-link={link} data-pressable onclick={onpress} {onkeydown}>
    {#if hasTurn()}{@render children()}{/if}
  </g>
{:else}
  <g data-link={link}>{@render children()}</g>
{/if}
