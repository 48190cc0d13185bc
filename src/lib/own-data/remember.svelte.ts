import type { Table } from '#lib/data/table.ts';
import type { Playback } from '#lib/player/playback.svelte.ts';

const QUIET_MS = 150;

/** Storage throws where the reader has turned it off, and the figure works without it. */
function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * For a figure that has no address of its own: while it shows the reader's data, its state survives a reload of the tab.
 * Returns whether there was such a state to bring back.
 */
export function rememberOwnData(playback: Playback, figure: string): boolean {
  const key = `stepthrough:${new URL(document.URL).pathname}:${figure}`;
  const fragment = stored((storage) => storage.getItem(key));
  let wasOwn = false;
  let saves = 0;
  if (fragment) import('./address.ts').then(({ openAddress }) => openAddress(playback, fragment));

  async function save() {
    const { writeAddress } = await import('./address.ts');
    const turn = ++saves;
    const address = await writeAddress(playback);
    if (wasOwn && turn === saves) stored((storage) => storage.setItem(key, address));
  }

  $effect.root(() => {
    $effect(() => {
      const data = playback.settings.params.data as Table | undefined;
      const isOwn = data !== undefined && !data.id;
      if (wasOwn && !isOwn) stored((storage) => storage.removeItem(key));
      const timer = isOwn ? setTimeout(save, wasOwn ? QUIET_MS : 0) : undefined;
      wasOwn = isOwn;
      return () => clearTimeout(timer);
    });
  });
  return Boolean(fragment);
}
