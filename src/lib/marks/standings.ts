import type { Subgroup } from '#lib/algorithms/subgroups/beam-search.ts';
import type { Description } from '#lib/algorithms/subgroups/conditions.ts';
import { subgroupKey } from '#lib/narration/subgroups.ts';

/** The scored candidates and then the waiting, as far as there is room. A current one that ranks too low comes last. */
export function onShow(
  subgroups: readonly Subgroup[],
  waiting: readonly Description[],
  current: Description,
  room: number,
): { description: Description; subgroup?: Subgroup }[] {
  const all = [
    ...subgroups.map((subgroup) => ({ description: subgroup.description, subgroup })),
    ...waiting.map((description) => ({ description })),
  ];
  const now = subgroupKey(current);
  const place = all.findIndex(({ description }) => subgroupKey(description) === now);
  return place < room ? all.slice(0, room) : [...all.slice(0, room - 1), all[place]];
}
