import { deviation, extent, range } from 'd3-array';
import { numericFeaturesOf } from '#lib/data/table.ts';
import { choice } from './fields.ts';

/** Past this ratio of spreads, the widest feature decides every distance alone. */
const MAX_IMBALANCE = 20;
/** Enough to compare spreads, and few enough to do so on the page's thread. */
const SAMPLE_ROWS = 5000;

/** For any simulation that measures distances. Its value is a `ScalingMethod`. */
export const scaleField = choice({
  label: 'Scale the features',
  default: 'none',
  options: {
    none: 'Not at all',
    minMax: 'From 0 to 1',
    zScore: 'To z-scores, with n − 1',
    zScorePopulation: 'To z-scores, with n',
  },
  suggest(table, method) {
    const rows = range(0, table.rowCount, Math.ceil(table.rowCount / SAMPLE_ROWS));
    const spreads = numericFeaturesOf(table).map(({ values }) => deviation(rows, (row) => values[row]));
    const [least = 1, most = 1] = extent(spreads, (spread) => spread || undefined);
    return method === 'none' && most > MAX_IMBALANCE * least ? 'zScore' : undefined;
  },
  convention:
    'Weka’s distances scale from 0 to 1 unasked; R and scikit-learn do not scale. For z-scores, R’s standard deviation divides by n − 1 and scikit-learn’s by n.',
});
