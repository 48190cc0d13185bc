import { directionAt } from '#lib/algorithms/preparation/pca.ts';
import { namedCellsOf } from '#lib/data/table.ts';
import { formatPercent, formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { added, frac, result, signed, squared, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { PcaModel } from './model.ts';

export const componentName = (index: number) => `PC${index + 1}`;
const emphasis = (index: number) => ({ tone: index, link: `component:${index}` });
const componentWords = (index: number) => strong(componentName(index), emphasis(index));

const SEGMENTS = {
  start: 'centre',
  centre: 'centre',
  scale: 'centre',
  covariance: 'covariance',
  turn: 'turn',
  component: 'turn',
  rotate: 'project',
  score: 'project',
  project: 'project',
};

export const narration: Narration<PcaModel> = {
  pseudocode: ({ scale }) => ({
    centre: scale === 'none' ? 'subtract each feature’s mean' : 'centre and scale each feature',
    covariance: 'find the covariance matrix',
    turn: 'turn an axis to the most variance',
    next: 'repeat, at right angles',
    rotate: 'measure each row along the axes',
    project: 'keep the first k',
  }),

  segment: (step) => SEGMENTS[step.kind],

  steps: {
    start: (_, { input: { table, names } }) => ({
      line: 'centre',
      caption: say`Each ${table.noun[0]} has ${names.length} numbers${names.length > 2 ? ', of which two are drawn' : ''}. Its shadow on an axis is just one. Which axis keeps the shadows most spread out?`,
    }),

    centre: ({ means }, { input: { pair, names } }) => ({
      line: 'centre',
      caption: say`Subtract each feature’s mean. The cloud keeps its shape, and its middle moves to the origin.${names.length > 2 ? ' For the two that are drawn:' : ''}`,
      formula: tex`(\bar{x}, \bar{y}) ${result(pair.map((feature) => means[feature]))}`,
    }),

    scale: (_, { input: { scale } }) => ({
      line: 'centre',
      caption: say`Divide each feature by its ${scale === 'minMax' ? 'range' : 'standard deviation'}, so that its unit cannot decide the result.`,
    }),

    covariance: ({ products }, { input: { table, pair }, run }) => ({
      line: 'covariance',
      caption: say`Multiply two centred features row by row, add, and divide by n − 1. The matrix sums up the cloud’s shape, drawn as an ellipse.`,
      formula: tex`s_{xy} = ${frac(products, tex`${table.rowCount} - 1`)} ${result(run.result.covariance[pair[0]][pair[1]])}`,
    }),

    turn: ({ variance, share }, { input: { pair, angle }, run }) => {
      const [[a, b], [u, v], { covariance }] = [pair, directionAt(angle), run.result];
      const part = (weight: number, feature: number) =>
        tex`${squared(Math.abs(weight))} \cdot ${covariance[feature][feature]}`;
      return {
        line: 'turn',
        caption: say`At ${formatValue(angle)}°, the shadows’ variance, worked out below, is ${strong(formatPercent(share))} of the total. Turn the axis to find more.`,
        formula: tex`${part(u, a)} + 2 \cdot ${signed(u * v)} \cdot ${signed(covariance[a][b])} + ${part(v, b)} ${result(variance)}`,
      };
    },

    component: ({ index, variance, share, isTie }, { input: { names }, run }) => {
      const name = componentWords(index);
      let caption = say`${name} has the most variance that is left, at right angles to ${index === 1 ? componentWords(0) : 'those before it'}.`;
      if (index === 0)
        caption = say`No direction has more variance than ${name}${names.length === 2 ? ', the long axis of the ellipse' : ''}, and none lies closer to the points.`;
      if (isTie) caption = say`${name} ties with another component, so other directions would do just as well.`;
      if (variance === 0) caption = say`Nothing is left for ${name}: the components before it hold all the variance.`;
      const aside = names.length > 2 && index < 2 ? ' It is drawn as seen from these two features.' : '';
      return {
        line: index === 0 ? 'turn' : 'next',
        caption: say`${caption}${aside}`,
        formula: tex`\text{share} = ${frac(term(variance, emphasis(index)), run.result.total)} ${result(share)}`,
      };
    },

    rotate: () => ({
      line: 'rotate',
      caption: say`Turn the cloud so that ${componentWords(0)} runs across and ${componentWords(1)} up. These are the new features, and they are uncorrelated.`,
    }),

    score: ({ row, score }, { input, run: { result: found } }) => {
      const terms = found.components[0].weights.map(
        (weight, feature) => tex`${term(signed(weight), emphasis(0))} \cdot ${signed(found.centred[feature][row])}`,
      );
      return {
        line: 'rotate',
        caption: say`The score of ${rowWords(input.table, row)} on ${componentWords(0)} is each weight times its centred${input.scale === 'none' ? '' : ', scaled'} value, added up.`,
        formula: tex`${added(terms, 3)} ${result(score)}`,
      };
    },

    project: ({ kept, share }, { input: { table, names, k }, run }) => ({
      line: 'project',
      caption: say`Keep ${k} of the ${names.length} components. Each ${table.noun[0]} is now ${counted(k, ['number', 'numbers'])}, and ${strong(formatPercent(share))} of the variance remains.`,
      formula: tex`\text{explained} = ${frac(kept, run.result.total)} ${result(share)}`,
    }),
  },

  describe(frame) {
    const { table, names, pair, angle } = frame.input;
    const first = frame.all('component').at(0);
    const axes = frame.reached('rotate') ? 'their first two components' : `${names[pair[0]]} and ${names[pair[1]]}`;
    return say`${counted(table.rowCount, table.noun)} by ${axes}. ${
      first
        ? `The first component holds ${formatPercent(first.share)} of the variance.`
        : `Each casts a shadow on an axis at ${formatValue(angle)}°.`
    }`;
  },

  results: ({ input, run }) => [
    ...namedCellsOf(input.table),
    ...run.result.scores.slice(0, input.k).map((scores, index) => [componentName(index), [...scores]] as const),
  ],
};
