import { extent, mean } from 'd3-array';
import { construct, RECIPES } from '#lib/algorithms/preparation/construct.ts';
import type { ConstructStep, Recipe } from '#lib/algorithms/preparation/construct.ts';
import { classesOf, numericFeaturesOf, plottedFeatures } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { beds, buyers, pastOwners } from '#lib/data/van-ledger.ts';
import { vanMarket } from '#lib/data/van-market.ts';
import { withColumns } from '#lib/data/vans.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { choice, points, refuse, table } from '#lib/simulation/fields.ts';
import type { Trace } from '#lib/trace/step.ts';

const market = withColumns(vanMarket, { id: 'van-market', features: ['age (years)', 'price (£)'], target: 'body' });

const SUITED: Record<string, Recipe> = {
  'van-buyers': 'radius',
  'van-owners': 'ratio',
  'van-beds': 'product',
  'van-market': 'log',
};

const pairIn = (data: Table) => plottedFeatures(data).map((feature) => numericFeaturesOf(data)[feature!]);

const params = {
  data: table({
    builtIn: [buyers, pastOwners, beds, market],
    needs: { features: 'numeric', target: 'class', minFeatures: 2, maxFeatures: 30, maxRows: 20_000, maxClasses: 8 },
    implies: ({ id }) => (id && id in SUITED ? { recipe: SUITED[id] } : {}),
  }),
  recipe: choice({
    label: 'New feature',
    default: 'radius',
    options: { radius: 'Radius', ratio: 'Ratio, y / x', product: 'Product, x × y', log: 'Logarithm of y' },
    control: 'toolbar',
  }),
  centre: points({
    label: 'Centre',
    default: [[0, 0]],
    placeholder: 'x, y',
    when: { recipe: ['radius'] },
    suggest(data, [centre = []]) {
      const pair = pairIn(data);
      const isAmong = pair.every(({ values }, axis) => {
        const [low = 0, high = 0] = extent(values);
        return low <= centre[axis] && centre[axis] <= high;
      });
      return isAmong ? undefined : [pair.map(({ values }) => +mean(values)!.toPrecision(4))];
    },
  }),
};

function prepare({ data, recipe, centre: centres }: ParamsOf<typeof params>) {
  const [x, y] = pairIn(data);
  const [centre = []] = centres;
  if (recipe === 'radius' && (centres.length !== 1 || centre.length !== 2)) {
    refuse('The centre must be one point with two numbers, such as 0, 0.');
  }
  const row = x.values.findIndex((value, at) => !Number.isFinite(RECIPES[recipe](value, y.values[at], centre)));
  if (row >= 0) {
    const reason =
      recipe === 'log'
        ? `has ${y.values[row]} for “${y.name}”, and only a positive number has a logarithm`
        : recipe === 'ratio' && x.values[row] === 0
          ? `has 0 for “${x.name}”, and a ratio cannot divide by 0`
          : `gives a ${recipe} that is too large to hold`;
    refuse(`Row ${row + 1} ${reason}. Choose another new feature.`);
  }
  const { levels, codes: classes } = classesOf(data);
  const names = [x.name, y.name, recipe === 'log' ? `log ${y.name}` : recipe];
  return { table: data, names, levels, xs: x.values, ys: y.values, classes, classCount: levels.length, recipe, centre };
}

type Steps = ConstructStep | { kind: 'start'; id: string };

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<Steps, Float64Array> {
  yield { kind: 'start', id: 'start' };
  return yield* construct(input, fine);
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    rings: { label: 'Rings' },
    'one-cut': { label: 'One cut is enough', step: 'cut.3' },
    'off-centre': { label: 'Off centre', params: { centre: [[22, 14]] }, step: 'return' },
    ratio: { label: 'Miles a year', params: { data: pastOwners, recipe: 'ratio' }, step: 'return' },
    product: { label: 'Area', params: { data: beds, recipe: 'product' }, step: 'return' },
    log: { label: 'A logarithm', params: { data: market, recipe: 'log' }, step: 'move' },
  },
});

export type ConstructionModel = typeof model;
export type ConstructionFrame = FrameOf<ConstructionModel>;
