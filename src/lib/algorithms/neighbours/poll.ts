import { isTied } from '#lib/math/compare.ts';
import type { Classifier } from './classifier.ts';
import { selector } from './select.ts';

/** Candidates mostly come in order already, and checking is far quicker than sorting. */
function sortByRow(indexes: Int32Array, count: number, rows: Int32Array): void {
  let ordered = 1;
  while (ordered < count && rows[indexes[ordered - 1]] < rows[indexes[ordered]]) ordered++;
  if (ordered < count) indexes.subarray(0, count).sort((a, b) => rows[a] - rows[b]);
}

/**
 * The kNN rule, for one query after another. A boundary asks thousands of times, so the arrays are reused: they hold
 * the facts of the latest query.
 */
export class Poll {
  /** The k nearest rows, the furthest last, with their distances and what their votes count for. */
  readonly rows: Int32Array;
  readonly distances: Float64Array;
  readonly weights: Float64Array;
  /** By class. */
  readonly votes: Float64Array;
  readonly #classifier: Classifier;
  readonly #tied: Int32Array;
  readonly #kthLeast;

  constructor(classifier: Classifier) {
    const { k, classes, labels } = classifier;
    this.#classifier = classifier;
    this.rows = new Int32Array(k);
    this.distances = new Float64Array(k);
    this.weights = new Float64Array(k);
    this.votes = new Float64Array(classes.length);
    this.#tied = new Int32Array(labels.length);
    this.#kthLeast = selector(labels.length);
  }

  /** The winning class. The first `count` candidates must include the k nearest. */
  hold(candidates: Int32Array, distances: Float64Array, count = candidates.length): number {
    this.#keepNearest(candidates, distances, count);
    this.#countVotes();
    return this.#winner();
  }

  /** Of the rows that tie for the last places, the earlier ones get them. */
  #keepNearest(candidates: Int32Array, distances: Float64Array, count: number): void {
    const { k } = this.#classifier;
    const reach = this.#kthLeast(distances, count, k);
    const tied = this.#tied;
    let kept = 0;
    let tiedCount = 0;
    for (let i = 0; i < count; i++) {
      if (isTied(distances[i], reach)) tied[tiedCount++] = i;
      else if (distances[i] < reach) {
        this.rows[kept] = candidates[i];
        this.distances[kept++] = distances[i];
      }
    }
    if (kept + tiedCount > k) sortByRow(tied, tiedCount, candidates);
    for (let i = 0; kept < k; i++) {
      this.rows[kept] = candidates[tied[i]];
      this.distances[kept++] = distances[tied[i]];
    }
  }

  /** 1 / 0 would swamp every other weight, so neighbours at the query itself vote alone. */
  #countVotes(): void {
    const { k, labels } = this.#classifier;
    const { rows, distances, weights, votes } = this;
    const weighted = this.#classifier.weights === 'distance';
    const exactMatch = weighted && distances.includes(0);
    for (let label = 0; label < votes.length; label++) votes[label] = 0;
    for (let i = 0; i < k; i++) {
      weights[i] = !weighted ? 1 : exactMatch ? Number(distances[i] === 0) : 1 / distances[i];
      votes[labels[rows[i]]] += weights[i];
    }
  }

  #winner(): number {
    const { k, labels, ties } = this.#classifier;
    const { rows, distances, votes } = this;
    let most = 0;
    for (let label = 0; label < votes.length; label++) if (votes[label] > most) most = votes[label];
    let first = 0;
    let leaders = 0;
    for (let label = votes.length - 1; label >= 0; label--) {
      if (!isTied(votes[label], most)) continue;
      first = label;
      leaders++;
    }
    if (leaders === 1 || ties === 'first') return first;

    let nearest = Infinity;
    for (let i = 0; i < k; i++)
      if (distances[i] < nearest && isTied(votes[labels[rows[i]]], most)) nearest = distances[i];
    let decider = labels.length;
    for (let i = 0; i < k; i++) {
      if (isTied(distances[i], nearest) && isTied(votes[labels[rows[i]]], most)) decider = Math.min(decider, rows[i]);
    }
    return labels[decider];
  }
}
