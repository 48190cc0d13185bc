import type { Point } from '#lib/math/distance.ts';
import { scaled } from '#lib/math/scaling.ts';
import type { Classifier } from './classifier.ts';
import { Poll } from './poll.ts';
import { MARGIN } from './shortlist.ts';
import { distanceOf, keyFor } from './slice.ts';

/** A query's neighbours are first looked for within this many times the reach of the query before. */
const ROOM = 1.4;

/** Classifies one query after another, each in the data's own units. Only the rows nearby stand in the poll. */
export function predictorOf(classifier: Classifier, poll = new Poll(classifier)): (query: Point) => number {
  const { columns, scalings, labels, metric, k } = classifier;
  const euclidean = metric === 'euclidean';
  const [keys, distances] = [new Float64Array(labels.length), new Float64Array(labels.length)];
  const rows = new Int32Array(labels.length);
  let reach = Infinity;

  function measure(query: Point): void {
    keys.fill(0);
    for (let feature = 0; feature < columns.length; feature++) {
      const column = columns[feature];
      const value = scaled(query[feature], scalings[feature]);
      for (let row = 0; row < keys.length; row++) {
        const gap = column[row] - value;
        keys[row] += euclidean ? gap * gap : Math.abs(gap);
      }
    }
  }

  /** Lists the rows within a bound and any that might tie with them. Returns how many, or 0 if they are too few. */
  function gather(bound: number): number {
    const generous = bound * (1 + MARGIN);
    let count = 0;
    let within = 0;
    for (let row = 0; row < keys.length; row++) {
      rows[count] = row;
      count += +(keys[row] <= generous);
      within += +(keys[row] <= bound);
    }
    return within < k ? 0 : count;
  }

  return (query) => {
    measure(query);
    const count = gather(keyFor(euclidean, ROOM * reach)) || gather(Infinity);
    for (let i = 0; i < count; i++) distances[i] = distanceOf(euclidean, keys[rows[i]]);
    const winner = poll.hold(rows, distances, count);
    // The poll seats the furthest neighbours last.
    reach = poll.distances[k - 1];
    return winner;
  };
}
