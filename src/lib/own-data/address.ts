// A browser's address holds only so much. A larger table stays in this browser's database, and the address names it.
import type { Table } from '#lib/data/table.ts';
import type { Playback } from '#lib/player/playback.svelte.ts';
import { readLink, writeLink } from '#lib/simulation/link.ts';

const KEPT = 'kept';
/** About as many characters as a table may take in an address, before it is packed. */
const MAX_SIZE = 150_000;
const NOT_KEPT =
  'This browser would not store a table of this size, so a reload would lose it. Download it under Your data.';
const NOT_FOUND =
  'The data for this address was too large to put in it, and is not in this browser. Load it again under Your data, or ask its sender for the HTML file from Export.';

const sizeOf = ({ columns, rowCount }: Table): number =>
  columns.reduce(
    (size, column) => size + (column.type === 'numeric' ? 8 * rowCount : 3 * rowCount + column.levels.join().length),
    0,
  );

/** Each figure has one place in the database, which its later tables overwrite. */
const places = new WeakMap<Playback, { key: string; table: Table; storing?: Promise<unknown> }>();

/** The fragment that brings the simulation back as it now stands, in this browser. It waits until that is true. */
export async function writeAddress(playback: Playback): Promise<string> {
  const { simulation, settings } = playback;
  const { model } = simulation;
  const table = playback.params.data as Table | undefined;
  if (!table || table.id || sizeOf(table) <= MAX_SIZE) return writeLink(model, settings);

  let place = places.get(playback);
  if (place?.table !== table) {
    const key = place?.key || `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    // After the one before it, which could otherwise finish later and overwrite it.
    const storing = Promise.all([import('./keep-in-worker.ts'), place?.storing])
      .then(([{ keepInWorker }]) => keepInWorker(key, table))
      .catch(() => (playback.linkProblems = [NOT_KEPT]));
    place = { key, table, storing };
    places.set(playback, place);
  }
  await place.storing;
  const params = Object.fromEntries(Object.entries(model.params).filter(([name]) => name !== 'data'));
  return `${writeLink({ ...model, params }, settings)}&${KEPT}=${place.key}`;
}

/** Opens any link at once, and one that names a stored table as soon as that is fetched. */
export async function openAddress(playback: Playback, fragment: string): Promise<void> {
  const { settings, problems } = readLink(playback.simulation.model, fragment, [KEPT]);
  const key = new URLSearchParams(fragment.replace(/^#/, '')).get(KEPT);
  if (key === null) return playback.open(settings, problems);

  playback.progress = 0;
  const table = await import('./store.ts').then(({ keptTable }) => keptTable(key)).catch(() => undefined);
  playback.progress = undefined;
  if (!table || !settings.params.data) return playback.open(settings, [NOT_FOUND, ...problems]);
  places.set(playback, { key, table });
  playback.open({ ...settings, params: { ...settings.params, data: table } }, problems);
}
