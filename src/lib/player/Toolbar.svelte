<script lang="ts">
  import Icon from './Icon.svelte';
  import Moments from './Moments.svelte';
  import Parameters from './Parameters.svelte';
  import type { Playback } from './playback.svelte.ts';
  import type { Tool } from './tool.ts';

  interface Props {
    playback: Playback;
    tools: readonly Tool[];
    ontool: (tool: Tool) => void;
    settingsOpen: boolean;
    /** Otherwise, where room is short, the tools fold away with the settings. */
    alone: boolean;
  }

  let { playback, tools, ontool, alone, settingsOpen = $bindable() }: Props = $props();
</script>

<div class="toolbar">
  <Moments {playback} />
  <div class="parameter"><Parameters {playback} toolbar /></div>
  <div class={['tools', { folded: !alone && !settingsOpen }]}>
    {#each tools as tool (tool.label)}
      <button class="button quiet" onclick={() => ontool(tool)}>{tool.label}</button>
    {/each}
  </div>
  <button
    class="button quiet"
    data-opens-settings
    aria-expanded={settingsOpen}
    onclick={() => (settingsOpen = !settingsOpen)}
  >
    <Icon name="settings" /><span>Settings</span>
  </button>
</div>

<style>
  .toolbar {
    display: flex;
    align-items: center;
    padding: 0.6em 0.6em 0.6em 1.1em;
    border-bottom: 1px solid var(--line);
    font-size: 0.875rem;
  }
  .parameter {
    margin-inline: 0.7em 0.4em;
  }
  .tools {
    display: flex;
  }
  .quiet {
    padding-inline: 0.6em;
  }
  .quiet[aria-expanded='true'] {
    background: var(--wash);
    color: var(--ink);
  }
  @container player (width < 1000px) {
    span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
  /* A slider and a full set of tools would cut the example's name short. It is in the settings too. */
  @container player (width < 940px) {
    .toolbar:has(.tools > :nth-child(6)) .parameter:has(:global([type='range'])) {
      display: none;
    }
  }
  @container player (width < 760px) {
    .parameter {
      display: none;
    }
  }
  @container player (width < 600px) {
    .toolbar {
      flex-wrap: wrap;
      padding: 0.5em 0.3em 0.5em 0.7em;
    }
    .folded {
      display: none;
    }
    .tools {
      order: 1;
      flex: 100%;
      flex-wrap: wrap;
      justify-content: space-between;
      margin: 0 0 -0.4em -0.3em;
      font-size: 0.9em;
    }
    .tools .quiet {
      padding-inline: 0.25em;
    }
  }
  @media (forced-colors: active) {
    .tools {
      gap: 2px;
      margin-right: 2px;
    }
  }
</style>
