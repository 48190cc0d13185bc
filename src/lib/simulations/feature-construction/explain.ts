import { max } from 'd3-array';
import { namedCellsOf } from '#lib/data/table.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { frac, result, signed, term, tex } from '#lib/narration/tex.ts';
import type { Tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { ConstructionFrame, ConstructionModel } from './model.ts';

const CURVES = { radius: 'circle', ratio: 'ray', product: 'curve', log: 'line' };
const LINES = { radius: 'distance from the centre', ratio: 'y / x', product: 'x × y', log: 'log y' };

function formulaOf({ input: { recipe, centre } }: ConstructionFrame, x: Tex, y: Tex): Tex {
  const square = (value: Tex, from: number) => (from === 0 ? tex`${value}^2` : tex`(${value} - ${signed(from)})^2`);
  if (recipe === 'radius') return tex`z = \sqrt{${square(x, centre[0])} + ${square(y, centre[1])}}`;
  if (recipe === 'log') return tex`z = \log_{10} ${y}`;
  return recipe === 'ratio' ? tex`z = ${frac(y, x)}` : tex`z = ${x} \cdot ${y}`;
}

function working(frame: ConstructionFrame, row: number): Tex {
  const { xs, ys, classes } = frame.input;
  const [x, y] = [xs, ys].map((values) => term(signed(values[row]), { tone: classes[row], link: `row:${row}` }));
  return tex`${formulaOf(frame, x, y)} ${result(frame.run.result[row])}`;
}

export const narration: Narration<ConstructionModel> = {
  pseudocode: ({ recipe }) => ({
    before: 'find the best cut on x, and on y',
    loop: 'for each row',
    value: `  z = ${LINES[recipe]}`,
    after: 'find the best cut on z',
    back: 'draw that cut among x and y',
  }),

  segment(step) {
    if (step.kind === 'start' || (step.kind === 'cut' && step.feature < 2)) return 'before';
    return step.kind === 'cut' || step.kind === 'return' ? 'after' : 'construct';
  },

  steps: {
    start: (_, { input: { table, names } }) => ({
      line: 'before',
      caption: say`Here ${table.rowCount === 1 ? 'is' : 'are'} ${counted(table.rowCount, table.noun)}. Can a single cut on ${strong(names[0])} or ${strong(names[1])} separate the classes?`,
    }),

    cut: ({ feature, threshold, right }, frame) => {
      const { table, names } = frame.input;
      const before = max(frame.all('cut').slice(0, 2), (cut) => cut.right)!;
      const against = feature < 2 ? '' : say` The better of the old features got ${before}.`;
      return {
        line: feature < 2 ? 'before' : 'after',
        caption:
          threshold === undefined
            ? say`No cut on ${strong(names[feature])} beats naming the commonest class, which gets ${right} right.${against}`
            : say`The best cut on ${strong(names[feature])}, at ${threshold}, gets ${right} of ${counted(table.rowCount, table.noun)} right.${against}`,
        formula: tex`\text{accuracy} = ${frac(right, table.rowCount)} ${result(right / table.rowCount)}`,
      };
    },

    define: (_, frame) => ({
      line: 'value',
      caption: say`Make a new feature z, the ${strong(frame.input.recipe === 'log' ? 'logarithm of y' : frame.input.recipe)}, where x runs across and y up. All along one grey ${CURVES[frame.input.recipe]}, z is the same.`,
      formula: formulaOf(frame, tex`x`, tex`y`),
    }),

    value: ({ row }, frame) => ({
      line: 'value',
      caption: say`${rowWords(frame.input.table, row)} is at (${formatValue(frame.input.xs[row])}, ${formatValue(frame.input.ys[row])}). Its own two values are all that the new one needs.`,
      formula: working(frame, row),
    }),

    move: (_, frame) => {
      const { table, recipe } = frame.input;
      const effect =
        recipe === 'log' ? 'Equal ratios become equal steps' : `Each ${CURVES[recipe]} becomes a level line`;
      return {
        line: 'value',
        caption: say`Every ${table.noun[0]} moves up or down to its z. ${effect}. For ${rowWords(table, 0)}:`,
        formula: working(frame, 0),
      };
    },

    return: (_, frame) => {
      const { recipe, table } = frame.input;
      const wrong = table.rowCount - frame.latest('cut')!.right;
      const verdict =
        wrong > 0
          ? `It still gets ${counted(wrong, table.noun)} wrong: no cut on this feature parts the classes.`
          : 'The learner is the same: only the feature is new.';
      let caption = say`Among the old features, that one straight cut is a ${strong(CURVES[recipe])}. ${verdict}`;
      if (recipe === 'log') caption = say`A logarithm keeps the order of the values, so a cut on z is just a cut on y.`;
      if (frame.latest('cut')!.threshold === undefined)
        caption = say`No cut on the new feature helps, so there is none to draw.`;
      return { line: 'back', caption };
    },
  },

  describe(frame) {
    const { table, names } = frame.input;
    const isMoved = frame.reached('move') && !frame.reached('return');
    const cut = frame.latest('cut');
    return say`${counted(table.rowCount, table.noun)} by ${names[0]} and ${names[isMoved ? 2 : 1]}, and along each feature alone.${
      cut ? say` The best cut on ${names[cut.feature]} gets ${cut.right} right.` : ''
    }`;
  },

  results: ({ input, run }) => [...namedCellsOf(input.table), [`new feature: ${input.names[2]}`, [...run.result]]],
};
