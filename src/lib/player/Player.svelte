<!-- @component A simulation with its controls. It fills the box that it is put in. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Component } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import Figure from './Figure.svelte';
  import Guarded from './Guarded.svelte';
  import { stepByKey } from './keys.ts';
  import { lightLinked } from './linking.ts';
  import type { Playback } from './playback.svelte.ts';
  import Progress from './Progress.svelte';
  import Settings from './Settings.svelte';
  import type { Tool, ToolProps } from './tool.ts';
  import Toolbar from './Toolbar.svelte';
  import Transport from './Transport.svelte';
  import { Turns } from './turns.svelte.ts';
  import { typesetter } from './typesetter.svelte.ts';
  import Working from './Working.svelte';

  interface Props {
    playback: Playback;
    /** The site's root, relative to the page. */
    root: string;
    tools?: readonly Tool[];
    /** It has the page to itself: a clicker's keys step wherever the focus is, and the settings stand beside it. */
    alone?: boolean;
  }

  let { playback, root, tools = [], alone = false }: Props = $props();

  const { simulation } = $derived(playback);
  const openingFrame = untrack(() => playback.frame);
  let ready = $state(false);
  let hasBeenNear = $state(false);
  let turns = $state.raw<Turns | undefined>(new Turns());
  const hasMoved = $derived(playback.frame !== openingFrame);
  let settingsOpen = $state(false);
  let OpenTool = $state.raw<Component<ToolProps>>();
  let replaced = $state(false);
  let opener: HTMLElement;
  let loadProblem = $state<string>();
  const problems = $derived([playback.failure, ...playback.linkProblems, loadProblem].filter(Boolean));

  function reportLoading(what: string) {
    return () => void (loadProblem = `${what} could not be loaded. Check your connection and reload the page.`);
  }

  function openTool(tool: Tool) {
    playback.playing = false;
    opener = document.activeElement as HTMLElement;
    tool.load().then((loaded) => {
      OpenTool = loaded.default;
      replaced = tool.replacesPlayer ?? false;
    }, reportLoading(tool.label));
  }

  function closeTool() {
    if (replaced) tick().then(() => opener.focus());
    OpenTool = undefined;
    replaced = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key === 'Escape' && settingsOpen && !OpenTool) {
      settingsOpen = false;
      event.currentTarget.querySelector<HTMLElement>('[data-opens-settings]')!.focus();
    } else if (!replaced) stepByKey(event, playback, alone);
  }

  /** Drawing is most of the cost of starting, so it has tasks of its own, and waits until the picture may be seen. */
  const watchDistance: Attachment = (player) => {
    const observer = new IntersectionObserver(
      async (sightings) => {
        if (sightings.some(({ isIntersecting }) => isIntersecting)) {
          observer.disconnect();
          await turns?.draw(() => (hasBeenNear = true));
          turns = undefined;
        }
        ready = true;
      },
      { rootMargin: '100%' },
    );
    observer.observe(player);
    return () => observer.disconnect();
  };

  onMount(() => void (settingsOpen = alone && matchMedia('(width >= 1400px)').matches));

  $effect(() => {
    if (!ready) return;
    // After the page has had its turn to paint and respond.
    const timer = setTimeout(() => typesetter.load().catch(reportLoading('The formulas')), 60);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={(event) => alone && !replaced && stepByKey(event, playback, true)} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section
  class={['player', { alone }]}
  aria-label="Simulation: {simulation.title}"
  tabindex="-1"
  data-simulation={simulation.id}
  data-step={playback.stepNumber}
  data-steps={playback.stops.length}
  data-ready={ready && playback.progress === undefined ? '' : undefined}
  {onkeydown}
  {@attach lightLinked}
  {@attach watchDistance}
>
  <div hidden={replaced}>
    <Toolbar
      {playback}
      tools={tools.filter(({ suits }) => suits?.(simulation) ?? true)}
      ontool={openTool}
      {alone}
      bind:settingsOpen
    />
  </div>
  {#if !replaced}
    <div class="body">
      {#if settingsOpen}<div class="panel" role="group" aria-label="Settings"><Settings {playback} {root} /></div>{/if}
      <div class="main">
        {#if problems.length > 0}<p class="problem" role="alert">{problems.join(' ')}</p>{/if}
        <div class="stage">
          <Guarded {playback}>
            <Figure {playback} live={hasBeenNear || hasMoved} turns={hasMoved ? undefined : turns} />
          </Guarded>
          {#if playback.progress !== undefined}<Progress {playback} />{/if}
        </div>
        <Guarded {playback}><Working {playback} /></Guarded>
      </div>
    </div>
    <Transport {playback} />
  {/if}
  {#if OpenTool}
    <OpenTool {playback} site={new URL(root, document.baseURI).href} close={closeTool} />
  {/if}
</section>

<style>
  .player {
    container: player / inline-size;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    border-radius: inherit;
    background: var(--surface);
    font-size: var(--player-font-size, 1rem);
    line-height: 1.3;
    outline: none;
  }
  .body {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: row-reverse;
    min-height: 0;
  }
  .main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .problem {
    max-height: 30%;
    font-size: 0.9rem;
  }
  .panel {
    position: absolute;
    z-index: 2;
    top: 0.4rem;
    right: 0.4rem;
    width: 18rem;
    max-height: calc(100% - 0.8rem);
    padding: 1rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    font-size: 0.875rem;
    box-shadow: var(--shadow);
  }
  /* Where the player is taller than the window, Next stays in sight with the picture. */
  @media screen and (height < 34rem), screen and (height < 46rem) and (width < 600px) {
    .player > :global(.transport) {
      position: sticky;
      bottom: 0;
      /* It appears only once this much of the player has. */
      margin-top: 10rem;
    }
    .body {
      margin-bottom: -10rem;
    }
    .player :global(:is(.toolbar *, [data-working])) {
      scroll-margin-bottom: 4.5rem;
    }
  }
  @container player (width >= 1000px) {
    .alone .panel {
      position: static;
      max-height: none;
      border-width: 0 0 0 1px;
      border-radius: 0;
      box-shadow: none;
    }
  }
</style>
