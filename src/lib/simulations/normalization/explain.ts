import { namedCellsOf } from '#lib/data/table.ts';
import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { added, equals, frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import type { Tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { NormalizationModel } from './model.ts';
import { fitOf, squeezedFeature } from './state.ts';
import type { NormalizationFrame } from './state.ts';

const featureWords = ({ input }: NormalizationFrame, feature: number) =>
  strong(input.features[feature].name, { tone: feature });

function working(frame: NormalizationFrame, feature: number, row: number): Tex {
  const { method, onto, features } = frame.input;
  const { origin, unit, low, high, exponent, noSpread } = fitOf(frame, feature);
  const value = term(features[feature].values[row], { tone: feature, link: `row:${row}` });
  const outcome = result(frame.run.result[feature][row]);
  if (noSpread) return tex`v' ${outcome} \quad \text{(no spread)}`;
  if (method === 'decimal') return tex`v' = ${frac(value, tex`10^{${exponent}}`)} ${outcome}`;
  if (method !== 'minMax') return tex`z = ${frac(tex`${value} - ${signed(origin)}`, unit)} ${outcome}`;
  const share = frac(tex`${value} - ${signed(low)}`, tex`${high} - ${signed(low)}`);
  const [start, end] = onto;
  if (start === 0 && end === 1) return tex`v' = ${share} ${outcome}`;
  return tex`v' = ${share} \cdot (${end} - ${signed(start)}) + ${signed(start)} ${outcome}`;
}

const LINES = {
  minMax: ['find its min and max', '(v − min) / (max − min)'],
  zScore: ['find its mean and sd', '(v − mean) / sd'],
  zScorePopulation: ['find its mean and sd', '(v − mean) / sd'],
  decimal: ['find its power of ten', 'v / that power'],
};

export const narration: Narration<NormalizationModel> = {
  pseudocode: ({ method }) => ({
    before: 'find a row’s nearest neighbour',
    loop: 'for each feature',
    fit: `  ${LINES[method][0]}`,
    values: '  for each value v',
    value: `    ${LINES[method][1]}`,
    after: 'find the neighbour again',
  }),

  segment(step, { features }) {
    if ('feature' in step) return features[step.feature].name;
    return step.kind === 'nearest' && step.isScaled ? 'after' : 'before';
  },

  steps: {
    start: (_, frame) => ({
      line: 'before',
      caption: say`A chart stretches each axis to fit its values. A distance does no such thing. Which ${frame.input.table.noun[0]} is nearest to ${rowWords(frame.input.table, frame.input.query)}?`,
    }),

    nearest: ({ isScaled, neighbour: { row, tieCount, gaps, distance } }, frame) => {
      const [query, nearest] = [rowWords(frame.input.table, frame.input.query), rowWords(frame.input.table, row)];
      const before = frame.all('nearest')[0].neighbour.row;
      const tie = tieCount > 0 ? ` It is the first of ${tieCount + 1} that tie.` : '';
      const squares = gaps.map((gap, feature) => term(tex`${gap}^2`, { tone: feature }));
      const after =
        row === before
          ? say`After scaling, ${nearest} is still the nearest to ${query}.${tie}`
          : say`After scaling, the nearest to ${query} is ${nearest}, and no longer ${rowWords(frame.input.table, before)}. Only the units have changed.${tie}`;
      return {
        line: isScaled ? 'after' : 'before',
        caption: isScaled
          ? after
          : say`To a distance, one unit is as long as any other. Drawn that way, the nearest to ${query} is ${nearest}.${tie}`,
        formula: tex`d = \sqrt{${added(squares, 4)}} ${result(distance)}`,
      };
    },

    fit: ({ feature, low, high, origin, unit, exponent, noSpread }, frame) => {
      const { method, onto, table } = frame.input;
      const name = featureWords(frame, feature);
      if (noSpread) {
        const caption = say`Every value of ${name} is ${formatValue(low)}. With ${strong('no spread')}, the formula would divide by zero.`;
        return { line: 'fit', caption };
      }
      if (method === 'minMax') {
        return {
          line: 'fit',
          caption: say`The least ${name}, ${formatValue(low)}, will go to ${formatValue(onto[0])}. The greatest, ${formatValue(high)}, will go to ${formatValue(onto[1])}.`,
          formula: tex`\text{max} - \text{min} = ${high} - ${signed(low)} ${result(unit)}`,
        };
      }
      if (method === 'decimal') {
        const size = Math.max(-low, high);
        return {
          line: 'fit',
          caption: say`Signs aside, the largest ${name} is ${formatValue(size)}. ${size > 0 ? 'Take the least power of ten that is above it.' : 'There is no point to move.'}`,
          formula: tex`${size} < 10^{${exponent}}, \quad j ${result(exponent)}`,
        };
      }
      const divisor = method === 'zScore' ? `n − 1 = ${table.rowCount - 1}` : `n = ${table.rowCount}`;
      return {
        line: 'fit',
        caption: say`The mean of ${name} will go to 0, and one standard deviation will be 1 long. The variance divides by ${divisor}.`,
        formula: tex`\text{mean} ${equals(origin)}, \quad \text{sd} ${result(unit)}`,
      };
    },

    value: ({ feature, row, from, to }, frame) => {
      const { method } = frame.input;
      const { exponent, noSpread } = fitOf(frame, feature);
      const has = say`${rowWords(frame.input.table, row)} has ${formatValue(from)}`;
      let caption = say`${has}. Its distance from the minimum, as a share of the whole range, says how far along the new scale it lands.`;
      if (noSpread) caption = say`${has}, like all the others. With no spread, it is given ${to}.`;
      else if (method === 'decimal') {
        caption = say`${has}. Its decimal point moves ${counted(Math.abs(exponent), ['place', 'places'])} to the ${exponent < 0 ? 'right' : 'left'}.`;
      } else if (method !== 'minMax') {
        caption = say`${has}. Its z-score counts standard deviations from the mean: positive above it, negative below.`;
      }
      return { line: 'value', caption, formula: working(frame, feature, row) };
    },

    scale: ({ feature, low, high }, frame) => {
      const { table, query } = frame.input;
      const name = featureWords(frame, feature);
      const squeezed = squeezedFeature(frame);
      const example = say`For ${rowWords(table, query)}:`;
      if (squeezed) {
        return {
          line: 'value',
          caption: say`One far value of ${featureWords(frame, squeezed.feature)} squeezes all the others into ${strong(formatPercent(squeezed.share))} of its range, and scaling does not undo that. ${example}`,
          formula: working(frame, squeezed.feature, query),
        };
      }
      return {
        line: 'value',
        caption: fitOf(frame, feature).noSpread
          ? say`With ${strong('no spread')}, every value of ${name} becomes ${low}. The feature cannot tell one ${table.noun[0]} from another.`
          : say`Now ${name} runs from ${low} to ${high}, in the same order and with the same pattern of gaps. ${example}`,
        formula: working(frame, feature, query),
      };
    },
  },

  describe(frame) {
    const { table, features } = frame.input;
    const done = frame
      .all('scale')
      .map(({ feature, low, high }) => say`${features[feature].name} runs from ${low} to ${high}`);
    return say`${counted(table.rowCount, table.noun)} on a ruler for each feature, and as a cloud of points. ${
      done.length > 0 ? say`On the new scale, ${listed(done)}.` : 'No feature is wholly scaled yet.'
    }`;
  },

  results: ({ input, run }) => [
    ...namedCellsOf(input.table),
    ...input.features.map(({ name }, feature) => [`${name}, scaled`, [...run.result[feature]]] as const),
  ],
};
