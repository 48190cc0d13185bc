import type { Random } from '#lib/math/random.ts';

export interface Sample {
  /** The rows in the order in which they were drawn. */
  draws: Int32Array;
  /** How often each row was drawn, which a tree takes as its weight. */
  copies: Float64Array;
  leftOut: number;
}

/** As many draws as there are rows, with replacement. */
export function bootstrap(rowCount: number, random: Random): Sample {
  const draws = new Int32Array(rowCount);
  const copies = new Float64Array(rowCount);
  let leftOut = rowCount;
  for (let draw = 0; draw < rowCount; draw++) draws[draw] = random.index(rowCount);
  for (let draw = 0; draw < rowCount; draw++) leftOut -= +(copies[draws[draw]]++ === 0);
  return { draws, copies, leftOut };
}

/** Ascending. */
export function leftOutOf({ copies, leftOut }: Sample): Int32Array {
  const rows = new Int32Array(leftOut);
  for (let row = 0, count = 0; count < leftOut; row++) {
    rows[count] = row;
    count += +(copies[row] === 0);
  }
  return rows;
}

/** That one given row is missed by every draw. It tends to 1/e. */
export const chanceLeftOut = (rowCount: number): number => (1 - 1 / rowCount) ** rowCount;
