/** Each row's class code, or its number if `classCount` is 0. */
export interface Truth {
  values: ArrayLike<number>;
  classCount: number;
}

/** `loss` counts the mistakes, or adds the squared errors. There is no `error` until something has been judged. */
export interface Score {
  loss: number;
  judged: number;
  error: number | undefined;
}

export interface OutOfBagScores {
  /** Each row is judged once, by all the members that never saw it. */
  together: Score;
  /** Each member is judged on its own left-out rows. */
  alone: Score;
}

const scoreOf = (loss: number, judged: number): Score => ({ loss, judged, error: judged ? loss / judged : undefined });

/** Keeps count of what a growing ensemble says about the rows that its members were not trained on. */
export class OutOfBag {
  readonly #truth: Truth;
  /** For each row, its votes by class or the sum of its predictions. */
  readonly #totals: Float64Array;
  readonly #voters: Int32Array;
  readonly #losses: Float64Array;
  #loss = 0;
  #judged = 0;
  #voted = 0;

  constructor(truth: Truth) {
    const { length } = truth.values;
    this.#truth = truth;
    this.#totals = new Float64Array(length * (truth.classCount || 1));
    this.#voters = new Int32Array(length);
    this.#losses = new Float64Array(length);
  }

  /** A member's answer for a row that it never saw. */
  readonly hear = (row: number, answer: number): void => {
    this.#loss += this.#lossOf(row, answer);
    this.#judged++;
    this.#voted += +(this.#voters[row] === 0);
    this.#losses[row] = this.#lossOf(row, this.#verdictWith(row, answer));
  };

  scores(): OutOfBagScores {
    const losses = this.#losses;
    let sharedLoss = 0;
    for (let row = 0; row < losses.length; row++) sharedLoss += losses[row];
    return { together: scoreOf(sharedLoss, this.#voted), alone: scoreOf(this.#loss, this.#judged) };
  }

  wrongRows(): number[] {
    return [...this.#losses.keys()].filter((row) => this.#losses[row] > 0);
  }

  #lossOf(row: number, answer: number): number {
    const { values, classCount } = this.#truth;
    return classCount > 0 ? +(answer !== values[row]) : (answer - values[row]) ** 2;
  }

  /** A tied vote goes to the first class. */
  #verdictWith(row: number, answer: number): number {
    const { classCount } = this.#truth;
    const totals = this.#totals;
    const voters = ++this.#voters[row];
    if (classCount === 0) return (totals[row] += answer) / voters;
    const first = row * classCount;
    totals[first + answer]++;
    let winner = 0;
    for (let code = 1; code < classCount; code++) if (totals[first + code] > totals[first + winner]) winner = code;
    return winner;
  }
}
