import { range } from 'd3-array';
import { makeTable, nominalColumn, numericColumn } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { roundTo } from '#lib/math/compare.ts';
import { seeded } from '#lib/math/random.ts';

const [WIDTH, HEIGHT] = [120, 90];
const FLIPPED = 0.1;

const blightLine = (east: number) => 42 + 25 * Math.sin((east - 5) / 12.5);

/** Made-up trees. Blight takes those south of a winding line, but a share of the labels is flipped at random. */
function orchard(count: number, about: { id: string; title: string }) {
  const random = seeded('orchard').fork(16);
  const gap = Math.sqrt((WIDTH * HEIGHT) / count) * 0.62;
  const places: { x: number; y: number }[] = [];
  while (places.length < count) {
    const [x, y] = [WIDTH, HEIGHT].map((side) => roundTo(random.between(2, side - 2), 1));
    // Not `Math.hypot`, which would hold up the page as this file loads.
    if (places.every((place) => (place.x - x) ** 2 + (place.y - y) ** 2 > gap ** 2)) places.push({ x, y });
  }
  const states = places.map(({ x, y }) => {
    const isSouth = y < blightLine(x);
    return isSouth !== random.next() < FLIPPED ? 'blighted' : 'healthy';
  });
  return makeTable(
    [
      numericColumn(
        'metres east',
        places.map(({ x }) => x),
        { axis: [0, WIDTH] },
      ),
      numericColumn(
        'metres north',
        places.map(({ y }) => y),
        { axis: [0, HEIGHT] },
      ),
      nominalColumn('state', states, { role: 'target', levels: ['healthy', 'blighted'] }),
    ],
    { ...about, noun: ['tree', 'trees'] },
  );
}

export const noisyOrchard = orchard(180, { id: 'orchard', title: 'An orchard' });
export const largeOrchard = orchard(900, { id: 'large-orchard', title: 'Five times the trees' });

/** The line that kNN is trying to find. It is known only for the made-up orchards. */
export const trueBorderOf = (table: Table): number[][] | undefined =>
  table === noisyOrchard || table === largeOrchard
    ? range(0, WIDTH + 1, 3).map((east) => [east, blightLine(east)])
    : undefined;
