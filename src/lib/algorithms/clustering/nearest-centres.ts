import { isBelow, isTied } from '#lib/math/compare.ts';
import { squaredDistance, squaredDistances } from '#lib/math/distance.ts';
import type { Columns, Point } from '#lib/math/distance.ts';

export interface Assignment {
  clusters: Int8Array;
  changed: number;
  tiedRows: number[];
  sizes: number[];
  /** For each cluster, the sum of its rows. */
  totals: number[][];
  /** Each cluster's sum of squared distances to its centre, with the rows as they are now and as they were. */
  sses: number[];
  ssesBefore: number[];
}

/** Far wider than a tie, so that no row which might be tied is passed over. */
const MARGIN = 1 - 1e-6;

/** Where a centre's entries lie in the ledger. One list is much quicker to keep up than a list for each. */
const X = 0;
const Y = 1;
/** The furthest that another centre has moved, and the square within which none can be nearer than this one. */
const MOVE = 2;
const HAVEN = 3;
const SIZE = 4;
const SSE = 5;
const SSE_BEFORE = 6;
const TOTALS = 7;

/** With two features, a loop over them costs more than the arithmetic. */
function squareInPlane(x: number, y: number, ledger: Float64Array, at: number): number {
  const across = x - ledger[at + X];
  const up = y - ledger[at + Y];
  return across * across + up * up;
}

/**
 * Gives each row to its nearest centre, round after round. A tie goes to the first centre: that fixed rule is what makes
 * k-means certain to stop. As in Hamerly (2010), a row is held against the other centres only if one may have come near.
 */
export class NearestCentres {
  readonly #columns: Columns;
  /** The row in hand, unless the rows lie in a plane. */
  readonly #point?: number[];
  /** No centre but a row's own is nearer to it than this. */
  readonly #clearances: Float64Array;
  /** The centres as columns, and one point's squared distances to them. */
  readonly #places: Columns;
  readonly #everyCentre: Int32Array;
  readonly #squares: Float64Array;
  readonly #ledger: Float64Array;
  #clusters?: Int8Array;

  constructor(columns: Columns, k: number) {
    this.#columns = columns;
    if (columns.length !== 2) this.#point = columns.map(() => NaN);
    this.#clearances = new Float64Array(columns[0].length);
    this.#places = columns.map(() => new Float64Array(k));
    this.#everyCentre = new Int32Array(k).map((_, centre) => centre);
    this.#squares = new Float64Array(k);
    this.#ledger = new Float64Array(k * (TOTALS + columns.length));
  }

  /** `members` are the rows' clusters so far, or -1. */
  assign(centres: readonly Point[], members: Int8Array): Assignment {
    this.#moveTo(centres, members === this.#clusters);
    const clusters = (this.#clusters = members.slice());
    const tiedRows: number[] = [];
    const changed = this.#reassign(clusters, tiedRows);
    const ledger = this.#ledger;
    const stride = TOTALS + this.#columns.length;
    const entries = (entry: number) => centres.map((_, own) => ledger[own * stride + entry]);
    const totals = centres.map((centre, own) => centre.map((_, feature) => ledger[own * stride + TOTALS + feature]));
    const [sizes, sses, ssesBefore] = [SIZE, SSE, SSE_BEFORE].map(entries);
    return { clusters, changed, tiedRows, sizes, totals, sses, ssesBefore };
  }

  #moveTo(centres: readonly Point[], clearancesHold: boolean): void {
    const places = this.#places;
    const ledger = this.#ledger.fill(0);
    const stride = TOTALS + places.length;
    const moves = centres.map((centre, own) => {
      const move = clearancesHold ? Math.sqrt(squaredDistance(places, own, centre)) : Infinity;
      for (let feature = 0; feature < places.length; feature++) places[feature][own] = centre[feature];
      return move;
    });
    for (let own = 0, at = 0; own < centres.length; own++, at += stride) {
      squaredDistances(places, centres[own], this.#everyCentre, this.#squares);
      ledger[at + X] = centres[own][0];
      ledger[at + Y] = centres[own][places.length - 1];
      ledger[at + HAVEN] = Infinity;
      for (let other = 0; other < centres.length; other++) {
        if (other === own) continue;
        ledger[at + MOVE] = Math.max(ledger[at + MOVE], moves[other]);
        ledger[at + HAVEN] = Math.min(ledger[at + HAVEN], (this.#squares[other] / 4) * MARGIN);
      }
    }
  }

  /** Returns how many rows change cluster. */
  #reassign(clusters: Int8Array, tiedRows: number[]): number {
    const point = this.#point;
    const columns = this.#columns;
    const clearances = this.#clearances;
    const ledger = this.#ledger;
    const stride = TOTALS + this.#columns.length;
    const xs = this.#columns[0];
    const ys = this.#columns.at(-1)!;
    let changed = 0;
    for (let row = 0; row < clusters.length; row++) {
      const x = xs[row];
      const y = ys[row];
      if (point) for (let feature = 0; feature < point.length; feature++) point[feature] = columns[feature][row];
      const own = clusters[row];
      let at = own * stride;
      let square = 0;
      let isSettled = 0;
      if (own >= 0) {
        square = point ? squaredDistance(this.#places, own, point) : squareInPlane(x, y, ledger, at);
        ledger[at + SSE_BEFORE] += square;
        const clearance = (clearances[row] -= ledger[at + MOVE]);
        // One branch and not three, each of which would be mispredicted.
        isSettled = +(square < ledger[at + HAVEN]) | +(square < clearance * Math.abs(clearance));
      }
      if (!isSettled) {
        const nearest = (clusters[row] = this.#nearestTo(row, x, y, tiedRows));
        square = this.#squares[nearest];
        changed += +(nearest !== own);
        at = nearest * stride;
      }
      ledger[at + SIZE]++;
      ledger[at + SSE] += square;
      if (point) {
        for (let feature = 0; feature < point.length; feature++) ledger[at + TOTALS + feature] += point[feature];
      } else {
        ledger[at + TOTALS] += x;
        ledger[at + TOTALS + 1] += y;
      }
    }
    return changed;
  }

  /** Holds a row against every centre, and leaves the winner's square in `#squares`. */
  #nearestTo(row: number, x: number, y: number, tiedRows: number[]): number {
    const point = this.#point;
    const squares = this.#squares;
    const ledger = this.#ledger;
    if (point) squaredDistances(this.#places, point, this.#everyCentre, squares);
    let nearest = 0;
    let least = Infinity;
    let second = Infinity;
    for (let centre = 0; centre < squares.length; centre++) {
      const square = point ? squares[centre] : squareInPlane(x, y, ledger, centre * (TOTALS + 2));
      if (square >= second) continue;
      if (square < least * MARGIN || isBelow(square, least)) {
        second = least < second ? least : second;
        least = square;
        nearest = centre;
      } else second = square;
    }
    if (second * MARGIN <= least && isTied(second, least)) tiedRows.push(row);
    this.#clearances[row] = Math.sqrt(second) * MARGIN;
    squares[nearest] = least;
    return nearest;
  }
}
