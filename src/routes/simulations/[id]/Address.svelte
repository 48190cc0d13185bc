<!-- @component Keeps a simulation and the address's fragment in step. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { openAddress, writeAddress } from '#lib/own-data/address.ts';
  import type { Playback } from '#lib/player/playback.svelte.ts';
  import { WRITE_ADDRESS_EVERY_MS } from '#lib/simulation/link.ts';
  import type { Settings } from '#lib/simulation/settings.ts';

  let { playback }: { playback: Playback } = $props();

  const settings = $derived(playback.settings);
  /** What the address stands for. A typed link stays as typed until the reader changes something. */
  let written: Settings | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function read() {
    written = undefined;
    await openAddress(playback, location.hash);
    written = settings;
  }

  async function write() {
    clearTimeout(timer);
    timer = undefined;
    if (!written || settings === written) return;
    const writing = (written = settings);
    const fragment = await writeAddress(playback);
    if (written === writing) replaceState(`#${fragment}`, {});
  }

  onMount(read);

  $effect(() => {
    if (settings !== written) timer ??= setTimeout(write, WRITE_ADDRESS_EVERY_MS);
  });
</script>

<svelte:window onhashchange={() => location.hash !== '#main' && read()} onclick={write} onkeyup={write} />
