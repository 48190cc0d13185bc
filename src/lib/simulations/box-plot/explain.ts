import type { Quantile } from '#lib/algorithms/statistics/quantiles.ts';
import { FENCE_REACH } from '#lib/algorithms/statistics/summary.ts';
import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { added, frac, result, signed, squared, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { gapsNote } from '#lib/simulation/one-column.ts';
import { ORDER_TONE, SUM_TONE } from './looks.ts';
import type { BoxPlotFrame, BoxPlotModel } from './model.ts';

const ofOrder = (text: string) => strong(text, { tone: ORDER_TONE });
const ofSum = (text: string) => strong(text, { tone: SUM_TONE });

const valueTerm = ({ input }: BoxPlotFrame, index: number) =>
  term(signed(input.sorted[index]), { link: `row:${input.rows[index]}` });

function working({ index, fraction, value }: Quantile, frame: BoxPlotFrame) {
  if (fraction === 0) return result(value);
  const [low, high] = [valueTerm(frame, index), valueTerm(frame, index + 1)];
  if (fraction === 0.5) return tex`= ${frac(tex`${low} + ${high}`, 2)} ${result(value)}`;
  return tex`= ${low} + ${fraction} \cdot (${high} - ${low}) ${result(value)}`;
}

const place = ({ index, fraction }: Quantile, { input }: BoxPlotFrame) =>
  `place ${formatValue(index + fraction + 1)} of ${formatValue(input.rows.length)}`;

const SEGMENTS: Record<string, string> = {
  start: 'sort',
  quartile: 'box',
  fences: 'whiskers',
  deviation: 'spread',
  variance: 'spread',
  sd: 'spread',
  compare: 'groups',
};

export const narration: Narration<BoxPlotModel> = {
  pseudocode: ({ groups }) => ({
    sort: 'sort the values',
    median: 'median: the middle one',
    box: 'box: from Q1 to Q3',
    whiskers: 'whiskers: within 1.5 IQR',
    percentile: 'percentile: any other place',
    mean: 'mean, and spread around it',
    ...(groups.length > 0 && { groups: 'repeat for each subgroup' }),
  }),

  segment: ({ kind }) => SEGMENTS[kind] ?? kind,

  steps: {
    start: (_, { input: { rows, table, missing } }) => ({
      line: 'sort',
      caption: say`${counted(rows.length, table.noun)}, as they were written down. What is a typical value, and how much do they vary?${gapsNote(missing)}`,
    }),

    sort: ({ range }, frame) => ({
      line: 'sort',
      caption: say`Sorted, the values make a staircase. The distance from the least to the greatest is the ${ofOrder('range')}.`,
      formula: tex`\text{range} = ${valueTerm(frame, frame.input.rows.length - 1)} - ${valueTerm(frame, 0)} ${result(range)}`,
    }),

    median: (step, frame) => ({
      line: 'median',
      caption:
        step.fraction === 0
          ? say`${rowWords(frame.input.table, frame.input.rows[step.index])} is in the middle, with ${step.index} before and ${step.index} after. That value is the ${ofOrder('median')}.`
          : say`An even number of values has two in the middle. The ${ofOrder('median')} is halfway between them.`,
      formula: tex`\text{median} ${working(step, frame)}`,
    }),

    quartile: (step, frame) => {
      const { quartiles, rows } = frame.input;
      const [side, share] = step.which === 1 ? ['lower', 'a quarter'] : ['upper', 'three quarters'];
      const middle = rows.length % 2 ? `, ${quartiles === 'halves' ? 'without' : 'with'} the middle value` : '';
      const how =
        quartiles === 'interpolate'
          ? `lies ${share} of the way from the first place to the last`
          : `is the median of the ${side} half${middle}`;
      return {
        line: 'box',
        caption: say`The ${ofOrder(`${side} quartile`)} ${how}. That is ${place(step, frame)}.`,
        formula: tex`Q_{${step.which}} ${working(step, frame)}`,
      };
    },

    box: ({ iqr }, { run }) => ({
      line: 'box',
      caption: say`The box spans the middle half of the values. Its length is the ${ofOrder('interquartile range')}, or IQR.`,
      formula: tex`\text{IQR} = ${run.result.q3.value} - ${signed(run.result.q1.value)} ${result(iqr)}`,
    }),

    fences: ({ low, high }, { run: { result: plot } }) => ({
      line: 'whiskers',
      caption: say`A ${strong('fence')} stands one and a half box lengths beyond each end of the box. The lower is at ${formatValue(low)}, and the upper at:`,
      formula: tex`${plot.q3.value} + ${FENCE_REACH} \cdot ${plot.iqr} ${result(high)}`,
    }),

    whiskers: ({ low, high, outliers }, { input: { table } }) => {
      const beyond =
        outliers.length === 1
          ? say`${rowWords(table, outliers[0])} lies beyond, and is marked as an outlier.`
          : `${outliers.length} values lie beyond, as outliers.`;
      return {
        line: 'whiskers',
        caption: say`The ${ofOrder('whiskers')} reach ${formatValue(low)} and ${formatValue(high)}, the last values within the fences. ${outliers.length > 0 ? beyond : 'There are no outliers.'}`,
      };
    },

    percentile: (step, frame) => ({
      line: 'percentile',
      caption: say`For ${ofOrder(`percentile ${frame.input.percentile}`)}, go ${frame.input.percentile}% of the way from the first place to the last. That is ${place(step, frame)}.`,
      formula: tex`P_{${frame.input.percentile}} ${working(step, frame)}`,
    }),

    mean: ({ total, mean }, { input, run }) => ({
      line: 'mean',
      caption: say`The ${ofSum('mean')} is where the values balance, so a far one pulls hard on it. The ${ofOrder('median')}, ${formatValue(run.result.median.value)}, only counts places.`,
      formula: tex`\text{mean} = ${frac(total, input.rows.length)} ${result(mean)}`,
    }),

    deviation: ({ index, square }, frame) => ({
      line: 'mean',
      caption: say`How far is ${rowWords(frame.input.table, frame.input.rows[index])} from the mean? Draw a square on that distance. Its area is positive on either side.`,
      formula: tex`(${valueTerm(frame, index)} - ${term(signed(frame.run.result.mean), { tone: SUM_TONE })})^2 ${result(square)}`,
    }),

    variance: ({ squares, over, variance }, { input: { sorted, divisor }, run }) => {
      const distances = Array.from(sorted, (value) => Math.abs(value - run.result.mean));
      const sum = distances.length > 12 ? tex`` : tex`= ${frac(added(distances.map(squared), 3), over)}`;
      return {
        line: 'mean',
        caption: say`Square each distance from the mean, add the areas, and divide by ${divisor === 'sample' ? 'n − 1' : 'n'}. That average square is the ${ofSum('variance')}.`,
        formula: tex`\text{variance} ${sum} = ${frac(squares, over)} ${result(variance)}`,
      };
    },

    sd: ({ sd }, { run }) => ({
      line: 'mean',
      caption:
        sd === 0
          ? say`All the values are equal. With no spread, the ${ofSum('standard deviation')} is 0.`
          : say`The average square’s side is the ${ofSum('standard deviation')}, in the data’s own unit. The band reaches that far each way from the mean.`,
      formula: tex`\text{sd} = \sqrt{${run.result.variance}} ${result(sd)}`,
    }),

    groups: ({ modes, count, frequency }, { input: { groups, by, rows } }) => {
      const names = listed(
        modes.map((group) => strong(groups[group].name, { tone: group })),
        3,
      );
      return {
        line: 'groups',
        caption: say`Split by ${strong(by)}. Its ${modes.length > 1 ? 'modes, the commonest values, are' : 'mode, the commonest value, is'} ${names}, with a frequency of ${formatPercent(frequency)}.`,
        formula: tex`\text{frequency} = ${frac(count, rows.length)} ${result(frequency)}`,
      };
    },

    compare: ({ plots }, { input }) => {
      const span = (values: number[]) =>
        `from ${formatValue(Math.min(...values))} to ${formatValue(Math.max(...values))}`;
      return {
        line: 'groups',
        caption: say`One box for each ${strong(input.by)}. The medians run ${span(plots.map(({ median }) => median.value))}, and the boxes’ lengths ${span(plots.map(({ iqr }) => iqr))}.`,
      };
    },
  },

  describe(frame) {
    const { rows, table, column, groups } = frame.input;
    const { median, q1, q3, mean } = frame.run.result;
    const found = [
      frame.reached('median') && say`the median is ${median.value}`,
      frame.reached('box') && say`the box runs from ${q1.value} to ${q3.value}`,
      frame.reached('mean') && say`the mean is ${mean}`,
      ...(frame.latest('compare')?.plots ?? []).map(
        (plot, group) => say`the median for ${groups[group].name} is ${plot.median.value}`,
      ),
    ].filter((part) => part !== false);
    return say`${counted(rows.length, table.noun)} along a ruler of ${column.name}${found.length > 0 ? say`: ${listed(found, 16)}` : ''}.`;
  },

  results({ input: { sorted, missing }, run: { result: all } }) {
    const statistics = Object.entries({
      values: sorted.length,
      missing,
      minimum: sorted[0],
      'lower quartile': all.q1.value,
      median: all.median.value,
      'upper quartile': all.q3.value,
      maximum: sorted[sorted.length - 1],
      IQR: all.iqr,
      outliers: all.outliers.length,
      mean: all.mean,
      variance: all.variance,
      'standard deviation': all.sd,
    });
    return [
      ['statistic', statistics.map(([name]) => name)],
      ['value', statistics.map(([, value]) => value)],
    ];
  },
};
