import { featuresOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { mayBeQuick } from '#lib/player/background.ts';
import { describeFailure } from '#lib/player/playback.svelte.ts';
import type { Playback } from '#lib/player/playback.svelte.ts';
import { InputError } from '#lib/math/input-error.ts';
import type { Params } from '#lib/simulation/contract.ts';
import type { TableField } from '#lib/simulation/fields.ts';
import { printParam, suggestionsFor, withChanges } from '#lib/simulation/settings.ts';

const featureNames = (table: Table) => JSON.stringify(featuresOf(table).map(({ name }) => name));

/** An edit of the table in view leaves the settings alone. A table that cannot be used is reported by its run. */
function suggestedFor({ params, simulation }: Playback, data: Table): Params {
  if (featureNames(params.data as Table) === featureNames(data)) return {};
  try {
    return suggestionsFor(simulation.model, params, data);
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

/** Says which settings would change to suit the table. */
export function describeSuggestions(playback: Playback, data: Table): string | undefined {
  const changes = Object.entries(suggestedFor(playback, data)).map(([key, value]) => {
    const field = playback.simulation.model.params[key];
    const text = printParam(field, value);
    return `“${field.label}: ${field.type === 'choice' ? field.options[text] : text}”`;
  });
  return changes.length > 0 ? `To suit this table, Settings will have ${changes.join(' and ')}.` : undefined;
}

/** Typed points and text belong to the old features, and go when those do, unless the table brings its own. */
function changesFor(playback: Playback, data: Table): Params {
  const { params, simulation } = playback;
  const implied = (simulation.model.params.data as TableField).implies?.(data) ?? {};
  const stale = Object.entries(simulation.model.params).filter(
    ([key, field]) =>
      (field.type === 'points' || field.type === 'text') &&
      params[key] !== field.default &&
      !(key in implied) &&
      featureNames(params.data as Table) !== featureNames(data),
  );
  return {
    ...Object.fromEntries(stale.map(([key, field]) => [key, field.default])),
    ...suggestedFor(playback, data),
    data,
  };
}

/** What the simulation itself would say against the table, such as a k that is too large for it. A large one's run says it. */
export function objectionTo(playback: Playback, data: Table): string | undefined {
  const { id, model } = playback.simulation;
  if (!mayBeQuick(id, { data })) return;
  try {
    model.prepare(withChanges(model, playback.params, changesFor(playback, data)) as never);
  } catch (error) {
    return describeFailure(error);
  }
}

export function useTable(playback: Playback, data: Table): void {
  if (data !== playback.params.data) playback.change(changesFor(playback, data), '1');
}
