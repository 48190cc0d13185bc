import { range } from 'd3-array';
import { impute } from '#lib/algorithms/preparation/impute.ts';
import { featuresOf, numericColumn } from '#lib/data/table.ts';
import { vansWithGaps } from '#lib/data/van-adverts.ts';
import { vans, withColumns } from '#lib/data/vans.ts';
import { seeded } from '#lib/math/random.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { ParamsOf } from '#lib/simulation/contract.ts';
import { choice, indexOfName, name, number, points, refuse, seed, table } from '#lib/simulation/fields.ts';
import { lastYear } from './last-year.ts';
import { columnIn, fillableNames, guideNames, hiddenRows, isEmpty, numbersOf, typedDeck } from './task.ts';

const UNKNOWN = 'unknown';

const features = ['price (£)', 'miles (1000s)', 'age (years)', 'heating'];
const gappyVans = withColumns(vansWithGaps, { id: 'vans-with-gaps', features });
const wholeVans = withColumns(vans, { id: 'vans', features });
const builtIn = [gappyVans, wholeVans];

const params = {
  data: table({
    builtIn,
    needs: { features: 'any', target: 'none', maxFeatures: 50, minRows: 2, maxRows: 10_000, gaps: true },
    implies: () => ({ hide: [] }),
  }),
  method: choice({
    label: 'Fill by',
    default: 'hotDeck',
    options: {
      mean: 'Mean or mode',
      random: 'Random value',
      indicator: 'Indicator',
      hotDeck: 'Hot deck',
      coldDeck: 'Cold deck',
      distribution: 'Distribution',
      prediction: 'Prediction',
    },
    control: 'toolbar',
  }),
  column: name({ label: 'Column to fill', default: '', namesIn: fillableNames }),
  by: name({ label: 'Match or predict by', default: '', namesIn: guideNames }),
  hide: points({ label: 'Also hide these rows', default: [], placeholder: '5, 10' }),
  constant: number({
    label: 'Indicator for numbers',
    default: -1,
    min: -999,
    max: 999,
    step: 1,
    when: { method: ['indicator'] },
  }),
  deck: points({
    label: 'Rows of another table',
    default: [],
    placeholder: '30, 52000; 120, 18000',
    when: { method: ['coldDeck'] },
  }),
  seed: seed({ default: 3, when: { method: ['random', 'distribution'] } }),
};

function prepare({ data, method, by, hide, deck, ...settings }: ParamsOf<typeof params>) {
  const names = fillableNames(data);
  const column = columnIn(data, names[indexOfName(names, settings.column)])!;
  if (isEmpty(column)) refuse(`“${column.name}” has no known value at all, so it cannot be imputed.`);

  // A column cannot predict itself. With no other numbers, the order of the rows is all there is to go by.
  const guides = guideNames(data);
  const guide =
    (by === '' ? guides : [guides[indexOfName(guides, by)], ...guides])
      .map((each) => columnIn(data, each)!)
      .find((other) => other !== column && !isEmpty(other)) ?? numericColumn('row number', range(1, data.rowCount + 1));

  const isNominal = column.type === 'nominal';
  const levels = isNominal ? [...column.levels] : [];
  // The indicator must be a category that the column does not have already.
  if (isNominal && method === 'indicator') levels.push(levels.includes(UNKNOWN) ? `${UNKNOWN} (gap)` : UNKNOWN);

  const given = numbersOf(column, levels);
  const hidden = hiddenRows(given, hide.flat());
  const ys = given.slice();
  for (const row of hidden) ys[row] = NaN;

  const isBuiltIn = builtIn.some(({ id }) => id === data.id);
  const coldDeck = () =>
    isBuiltIn && deck.length === 0
      ? { xs: numbersOf(columnIn(lastYear, guide.name)!), ys: numbersOf(columnIn(lastYear, column.name)!, levels) }
      : typedDeck(deck, guide.name, column.name, isNominal);

  return {
    table: data,
    method,
    seed: settings.seed,
    xName: guide.name,
    yName: column.name,
    xs: numbersOf(guide),
    ys,
    isNominal,
    levels,
    hidden,
    /** The rows were hidden unasked, because the column had no gaps. */
    isTrial: hide.length === 0 && hidden.length > 0,
    emptyNames: featuresOf(data).flatMap((each) => (isEmpty(each) ? each.name : [])),
    constant: isNominal ? levels.length - 1 : settings.constant,
    coldDeck: method === 'coldDeck' ? coldDeck() : undefined,
    truth: isBuiltIn ? numbersOf(columnIn(vans, column.name)!, levels) : given,
  };
}

export const model = defineModel({
  params,
  prepare,
  run: (input: ReturnType<typeof prepare>, fine) => impute(input, seeded(input.seed), fine),
  moments: {
    vans: { label: 'Five missing prices' },
    mean: { label: 'The mean shrinks the spread', params: { method: 'mean' }, step: 'filled' },
    prediction: { label: 'Too good a fit', params: { method: 'prediction' }, step: 'reveal' },
    category: { label: 'None is a value', params: { column: 'heating', method: 'indicator' }, step: 'filled' },
    'not-at-random': { label: 'Not at random', params: { data: wholeVans, hide: [[5, 10, 15, 20]] }, step: 'reveal' },
  },
});

export type ImputationModel = typeof model;
