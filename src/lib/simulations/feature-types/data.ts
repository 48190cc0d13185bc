import { makeTable, nominalColumn, numericColumn } from '#lib/data/table.ts';

/** Made-up sales from a T-shirt shop. The postcodes are real Australian ones. */
export const sales = makeTable(
  [
    nominalColumn('fabric', ['cotton', 'linen', 'cotton', null, 'wool', 'linen', 'cotton', 'wool']),
    nominalColumn('size', ['L', 'S', 'XL', 'M', null, 'M', 'L', 'M']),
    numericColumn('shirts', [2, 1, 6, 1, 3, 2, 1, 2]),
    numericColumn('kg', [0.42, 0.15, 1.38, NaN, 0.87, NaN, NaN, 0.58]),
    numericColumn('postcode', [3000, 2000, 6000, 3000, 7000, 2000, 6000, 3000]),
    nominalColumn('returned', ['no', 'yes', 'no', 'no', 'yes', 'no', 'no', 'no'], { role: 'target' }),
  ],
  { id: 'sales', title: 'T-shirt sales', noun: ['sale', 'sales'] },
);

/** By postcode, with their places in degrees. */
export const CITIES: Readonly<Record<number, { name: string; east: number; south: number }>> = {
  2000: { name: 'Sydney', east: 151.2, south: 33.9 },
  3000: { name: 'Melbourne', east: 145, south: 37.8 },
  4000: { name: 'Brisbane', east: 153, south: 27.5 },
  6000: { name: 'Perth', east: 115.9, south: 32 },
  7000: { name: 'Hobart', east: 147.3, south: 42.9 },
};
