import type { ClassGrid } from './grid.ts';

/** How many depths of colour a lead is drawn in. */
export const SHADES = 6;

/**
 * From each cell's votes by class: its winner, and its shade, which is the winner times `SHADES` plus the size of its
 * lead as a share of `full`, or else of the greatest lead. A tie goes to the first class.
 */
export function shadeVotes(totals: Float64Array, columns: number, classCount: number, full?: number) {
  const length = totals.length / classCount;
  const [winners, shades, leads] = [new Uint8Array(length), new Uint8Array(length), new Float64Array(length)];
  let greatest = 0;
  for (let cell = 0; cell < length; cell++) {
    let most = 0;
    let next = 0;
    for (let code = 0; code < classCount; code++) {
      const total = totals[cell * classCount + code];
      if (total > most) {
        winners[cell] = code;
        next = most;
        most = total;
      } else if (total > next) next = total;
    }
    leads[cell] = most - next;
    if (most - next > greatest) greatest = most - next;
  }
  const depth = (SHADES - 1) / (full ?? (greatest || 1));
  // The array drops the fraction, so the half rounds it.
  for (let cell = 0; cell < length; cell++) shades[cell] = winners[cell] * SHADES + leads[cell] * depth + 0.5;
  return { winners: { columns, cells: winners }, shades: { columns, cells: shades } };
}

/** The vote of some models' grids, each counting 1 or its say. */
export function countVotes(grids: readonly ClassGrid[], classCount: number, says?: readonly number[]) {
  const totals = new Float64Array(grids[0].cells.length * classCount);
  grids.forEach(({ cells }, member) => {
    const say = says ? says[member] : 1;
    for (let cell = 0; cell < cells.length; cell++) totals[cell * classCount + cells[cell]] += say;
  });
  // Boosted stumps are never near to unanimous, so their leads are measured against the greatest.
  return shadeVotes(totals, grids[0].columns, classCount, says ? undefined : grids.length);
}

/** For each value, a path of rectangles that covers its cells, in cells. Equal runs on successive lines are merged. */
export function blocksOf({ columns, cells }: ClassGrid): Map<number, string> {
  const paths = new Map<number, string>();
  // By the column at which a run starts: the line on which its rectangle began, and where it ends.
  const [tops, rights] = [new Int32Array(columns), new Int32Array(columns)];
  const endOf = (start: number, left: number) => {
    let right = left + 1;
    while (right < columns && cells[start + right] === cells[start + left]) right++;
    return right;
  };
  for (let line = 0, start = 0; start < cells.length; line++, start += columns) {
    const next = start + columns;
    for (let left = 0, right; left < columns; left = right) {
      const value = cells[start + left];
      const isCarried = rights[left] > 0;
      right = isCarried ? rights[left] : endOf(start, left);
      if (!isCarried) tops[left] = line;
      const goesOn =
        next < cells.length &&
        cells[next + left] === value &&
        (left === 0 || cells[next + left - 1] !== value) &&
        endOf(next, left) === right;
      rights[left] = goesOn ? right : 0;
      if (goesOn) continue;
      const [top, width] = [tops[left], right - left];
      paths.set(value, `${paths.get(value) ?? ''}M${left} ${top}h${width}v${line + 1 - top}h-${width}z`);
    }
  }
  return paths;
}

/** The edges between cells that differ, as a path in cells. */
export function bordersOf({ columns, cells }: ClassGrid): string {
  const lines = cells.length / columns;
  let path = '';
  for (let y = 1; y < lines; y++) {
    for (let x = 0, from = 0; x <= columns; x++) {
      if (x < columns && cells[y * columns + x] !== cells[(y - 1) * columns + x]) continue;
      if (x > from) path += `M${from} ${y}H${x}`;
      from = x + 1;
    }
  }
  for (let x = 1; x < columns; x++) {
    for (let y = 0, from = 0; y <= lines; y++) {
      if (y < lines && cells[y * columns + x] !== cells[y * columns + x - 1]) continue;
      if (y > from) path += `M${x} ${from}V${y}`;
      from = y + 1;
    }
  }
  return path;
}
