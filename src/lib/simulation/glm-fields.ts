import { familyOf } from '#lib/algorithms/glm/families.ts';
import type { FamilyName } from '#lib/algorithms/glm/families.ts';
import type { Problem } from '#lib/algorithms/glm/likelihood.ts';
import { classesIn, isCount, responseOf } from '#lib/algorithms/glm/response.ts';
import { targetOf } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { choice, refuse, text } from './fields.ts';

/** Whole numbers larger than this are more often measurements than counts. */
const LARGEST_LIKELY_COUNT = 100;
/** Rows times parameters squared, over all fits: ten seconds or so of Newton's method. */
const MAX_WORK = 1e9;

export const responseFields = {
  family: choice<FamilyName>({
    label: 'Response',
    default: 'poisson',
    options: {
      gaussian: 'A number: Gaussian',
      binomial: 'Two classes: binomial',
      poisson: 'A count: Poisson',
      multinomial: 'Classes: multinomial',
      ordinal: 'Ordered classes',
    },
  }),
  order: text({
    label: 'Order of the classes',
    default: '',
    placeholder: 'low, medium, high',
    when: { family: ['binomial', 'multinomial', 'ordinal'] },
    convention:
      'The first class is the baseline. Left empty, unordered classes are sorted, as in R; Weka takes the last as its baseline. Ordered classes keep the table’s order.',
  }),
};

/** A first guess, from the target alone. */
export function familyFor(table: Table): FamilyName {
  const target = targetOf(table);
  if (!target) return 'gaussian';
  if (target.type === 'nominal') return classesIn(target).length > 2 ? 'multinomial' : 'binomial';
  if (target.values.every((value) => value === 0 || value === 1)) return 'binomial';
  return target.values.every((value) => isCount(value) && value <= LARGEST_LIKELY_COUNT) ? 'poisson' : 'gaussian';
}

/** `fits` is about how many models of this size will be fitted. */
export function problemFrom(
  { data, family, order }: { data: Table; family: FamilyName; order: string },
  columns: Float64Array[],
  fits = 1,
) {
  const names = order.split(',').map((name) => name.trim());
  const { y, classes } = responseOf(data, family, names.filter(Boolean));
  const problem: Problem = { family, classCount: classes.length, columns, y };
  const size = familyOf(problem).lines * (columns.length + 1);
  if (columns.length === 0) refuse('Every feature is the same in every row, so there is nothing to predict from.');
  if (size > 200 || fits * y.length * size ** 2 > MAX_WORK) {
    refuse(`${size} coefficients for ${y.length} rows would take too long to fit. Use fewer features or rows.`);
  }
  return { problem, classes, response: targetOf(data)!.name };
}
