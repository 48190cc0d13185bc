import { bitCount } from '#lib/data/baskets.ts';

const PADDING = 6;

/** The baskets that hold an itemset, as only those words of bits that are not empty. It is made once and reused. */
export class Cover {
  /** A word's place and then the word, in turn. Three empty ones follow the last. */
  readonly entries: Int32Array;
  /** Twice the number of words. */
  length: number;

  /** At first it holds every basket. */
  constructor(wordCount: number) {
    this.length = 2 * wordCount;
    this.entries = new Int32Array(this.length + PADDING).fill(-1, 0, this.length);
    for (let place = 0; place < wordCount; place++) this.entries[2 * place] = place;
  }

  /** Becomes the baskets of a wider cover that hold one more item. */
  narrow({ entries: wider, length }: Cover, bits: Int32Array): void {
    const { entries } = this;
    let kept = 0;
    for (let at = 0; at < length; at += 2) {
      const place = wider[at];
      const word = wider[at + 1] & bits[place];
      entries[kept] = place;
      entries[kept + 1] = word;
      // Moves on unless the word is zero, without a branch.
      kept = (kept + (((word | -word) >> 31) & 2)) | 0;
    }
    for (let at = kept; at < kept + PADDING; at++) entries[at] = 0;
    this.length = kept;
  }

  /** Adds words four at a time, column by column, so that only the last carries need their bits counted. */
  countWith(bits: Int32Array): number {
    const { entries, length } = this;
    let fours = 0;
    let twos = 0;
    let ones = 0;
    for (let at = 0; at < length; at += 8) {
      const a = entries[at + 1] & bits[entries[at]];
      const b = entries[at + 3] & bits[entries[at + 2]];
      const c = entries[at + 5] & bits[entries[at + 4]];
      const d = entries[at + 7] & bits[entries[at + 6]];
      const first = (a & b) | (ones & (a ^ b));
      ones ^= a ^ b;
      const second = (c & d) | (ones & (c ^ d));
      ones ^= c ^ d;
      fours = (fours + bitCount((first & second) | (twos & (first ^ second)))) | 0;
      twos ^= first ^ second;
    }
    return 4 * fours + 2 * bitCount(twos) + bitCount(ones);
  }
}
