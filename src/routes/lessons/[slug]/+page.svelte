<script lang="ts">
  import { openingScript } from '#lib/site/lay-out.ts';
  import '#lib/lessons/lesson.css';
  // For its styles: the server has already drawn the players into the lesson's HTML.
  import '#lib/player/Player.svelte';
  import Meta from '#lib/site/Meta.svelte';
  import Prerendered from '#lib/site/Prerendered.svelte';

  let { data } = $props();
</script>

<svelte:head>
  <!-- Painted when half parsed, the figure would jump as its controls arrive. -->
  <link rel="expect" href="#under-figure-1" blocking="render" />
  <Prerendered html={openingScript()} />
  {#each data.assets.modules as file (file)}<link rel="modulepreload" href="../../{file}" />{/each}
  <script type="module" src="../../{data.assets.script}"></script>
</svelte:head>

<Meta title={data.name} description={data.summary} preview={data.preview} />

<article class="lesson"><Prerendered html={data.html} /></article>

<nav aria-label="Neighbouring lessons">
  {#if data.previous}
    <a class="card" rel="prev" href="../{data.previous.slug}/"><span>← Previous</span>{data.previous.name}</a>
  {/if}
  {#if data.next}
    <a class="card" rel="next" href="../{data.next.slug}/"><span>Next →</span>{data.next.name}</a>
  {/if}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
    max-width: 1680px;
    margin: 0 auto;
    padding: 2rem var(--gutter) 3rem;
  }
  a {
    padding: 0.9rem 1.1rem;
    color: inherit;
    font-size: 1.08rem;
    font-weight: 600;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--ink);
  }
  [rel='next'] {
    grid-column: 2;
    text-align: right;
  }
  span {
    display: block;
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
