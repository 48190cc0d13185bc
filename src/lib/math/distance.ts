/** Points stored by feature: `columns[feature][row]`. */
export type Columns = readonly Float64Array[];
export type Point = readonly number[];
export type Metric = 'euclidean' | 'manhattan';

/** Points, and how to measure between them. */
export interface Space {
  columns: Columns;
  metric: Metric;
}

export const pointAt = (columns: Columns, row: number): number[] => columns.map((column) => column[row]);

function square(value: number): number {
  return value * value;
}

export function squaredDistance(columns: Columns, row: number, to: Point): number {
  let sum = 0;
  for (let feature = 0; feature < columns.length; feature++) sum += square(columns[feature][row] - to[feature]);
  return sum;
}

export function distance(columns: Columns, row: number, to: Point, metric: Metric): number {
  if (metric === 'euclidean') return Math.sqrt(squaredDistance(columns, row, to));
  let sum = 0;
  for (let feature = 0; feature < columns.length; feature++) sum += Math.abs(columns[feature][row] - to[feature]);
  return sum;
}

/** Puts each row's `squaredDistance` at its own index of `into`. Four sums at once take little longer than one. */
export function squaredDistances(columns: Columns, to: Point, rows: Int32Array, into: Float64Array): void {
  let place = 0;
  for (; place + 4 <= rows.length; place += 4) {
    const a = rows[place];
    const b = rows[place + 1];
    const c = rows[place + 2];
    const d = rows[place + 3];
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let feature = 0; feature < columns.length; feature++) {
      const column = columns[feature];
      const value = to[feature];
      sumA += square(column[a] - value);
      sumB += square(column[b] - value);
      sumC += square(column[c] - value);
      sumD += square(column[d] - value);
    }
    into[a] = sumA;
    into[b] = sumB;
    into[c] = sumC;
    into[d] = sumD;
  }
  for (; place < rows.length; place++) into[rows[place]] = squaredDistance(columns, rows[place], to);
}

/** The same for `distance`. */
export function distances({ columns, metric }: Space, to: Point, rows: Int32Array, into: Float64Array): void {
  if (metric === 'euclidean') {
    squaredDistances(columns, to, rows, into);
    for (let place = 0; place < rows.length; place++) into[rows[place]] = Math.sqrt(into[rows[place]]);
  } else
    for (let place = 0; place < rows.length; place++) into[rows[place]] = distance(columns, rows[place], to, metric);
}
