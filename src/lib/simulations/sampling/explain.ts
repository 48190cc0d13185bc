import { extent, range } from 'd3-array';
import type { SamplingMethod } from '#lib/algorithms/preparation/sample.ts';
import { namedCellsOf } from '#lib/data/table.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { frac, result, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { SamplingFrame, SamplingModel } from './model.ts';

const RULES: Record<SamplingMethod, Record<string, string>> = {
  simple: { loop: 'repeat n times:', draw: '  draw a row, and keep it out' },
  replacement: { loop: 'repeat n times:', draw: '  draw a row, and put it back' },
  systematic: { plan: 'k = N / n', start: 'start within the first k', draw: 'take every k-th row' },
  stratified: { plan: 'for each class:', quota: '  work out its share of n', draw: '  draw that many from it' },
  cluster: { plan: 'divide the rows into groups', draw: 'draw some groups, whole' },
};

const GROUPS = ['group', 'groups'] as const;

const classWords = ({ input }: SamplingFrame, label = input.watched) =>
  strong(input.levels[label], { tone: label, link: `class:${label}` });

const shareFormula = ({ input: { watched } }: SamplingFrame, name: string, count: number, of: number, share: number) =>
  tex`${name} = ${frac(term(count, { tone: watched, link: `class:${watched}` }), of)} ${result(share)}`;

export const narration: Narration<SamplingModel> = {
  pseudocode: ({ method }) => ({
    list: 'list all N rows',
    ...RULES[method],
    compare: 'compare the class shares',
    repeat: 'see how other samples vary',
  }),

  segment: ({ kind }) => (kind === 'population' ? 'list' : kind === 'compare' || kind === 'repeat' ? 'check' : 'draw'),

  steps: {
    population: ({ share }, frame) => {
      const { table, rowCount, counts, watched } = frame.input;
      return {
        line: 'list',
        caption: say`The population is ${counted(rowCount, table.noun)}, in the order of the list. A good sample has the same mix. Follow ${classWords(frame)}.`,
        formula: shareFormula(frame, 'share in the population', counts[watched], rowCount, share),
      };
    },

    interval: ({ interval }, { input: { rowCount, size, table } }) => ({
      line: 'plan',
      caption: Number.isInteger(interval)
        ? say`To spread ${counted(size, table.noun)} evenly along the list, take one in every ${interval}.`
        : say`The interval is not whole, so strides of ${Math.floor(interval)} and ${Math.ceil(interval)} are mixed to cover the whole list.`,
      formula: tex`k = \frac{N}{n} = ${frac(rowCount, size)} ${result(interval)}`,
    }),

    strata: (_, { input: { table } }) => ({
      line: 'plan',
      caption: say`The ${table.noun[1]} are sorted by class. Each class is a stratum, and is sampled on its own.`,
    }),

    clusters: ({ wanted }, { input: { groups, size, table } }) => ({
      line: 'plan',
      caption: say`The list falls into ${counted(groups.length, GROUPS)}. Taking ${wanted} whole comes nearest, on average, to ${counted(size, table.noun)}.`,
    }),

    draw: ({ row, left, chance, times }, { input: { table, method } }) => ({
      line: 'draw',
      caption:
        times > 1
          ? say`${rowWords(table, row)} was put back, and comes up again. It is now in the sample ${times} times.`
          : method === 'replacement'
            ? say`${rowWords(table, row)} is drawn, noted and put back. Every draw is from all ${left}.`
            : say`${rowWords(table, row)} is drawn from the ${left} left${method === 'stratified' ? ' in its class' : ''}, all equally likely. It cannot come up again.`,
      formula: tex`${'chance'} = ${frac(1, left)} ${result(chance)}`,
    }),

    stride: ({ row, previous }, { input: { table } }) =>
      previous === undefined
        ? { line: 'start', caption: say`${rowWords(table, row)} is the random start. Nothing else is left to chance.` }
        : {
            line: 'draw',
            caption: say`${rowWords(table, row)} is taken because it is ${row - previous} further down the list.`,
            formula: tex`${'position'} = ${previous + 1} + ${row - previous} ${result(row + 1)}`,
          },

    quota: ({ group, exact, quota }, frame) => {
      const { counts, rowCount, size } = frame.input;
      const rounding =
        exact === quota ? '' : ' Shares are rounded down, and spare places go to the largest remainders.';
      return {
        line: 'quota',
        caption: say`The class ${classWords(frame, group)} gets ${counted(quota, ['place', 'places'])} of ${size}.${rounding}`,
        formula: tex`${size} \times ${frac(term(counts[group], { tone: group }), rowCount)} ${result(exact)}`,
      };
    },

    stratum: ({ group, count }, frame) => ({
      line: 'draw',
      caption: say`The class ${classWords(frame, group)} has given its ${count}. Chance chose which, but not how many.`,
    }),

    cluster: ({ group, count }, { input: { groupNames, table } }) => ({
      line: 'draw',
      caption: say`The lot falls on ${strong(groupNames[group])}. The whole group joins the sample: ${counted(count, table.noun)}.`,
    }),

    sample: ({ drawn, distinct }, { input: { table, rowCount } }) => ({
      line: 'draw',
      caption:
        distinct < drawn
          ? say`The ${drawn} draws found only ${distinct} different ${table.noun[distinct === 1 ? 0 : 1]}, because one that is put back can come up again.`
          : say`The sample is complete: ${counted(drawn, table.noun)}, with no repeats, to stand for all ${rowCount}.`,
    }),

    compare: ({ count, drawn, share }, frame) => {
      const whole = formatPercent(frame.latest('population')!.share);
      return {
        line: 'compare',
        caption:
          count === 0
            ? say`The class ${classWords(frame)} is ${whole} of the population, but the sample has missed it altogether.`
            : say`The class ${classWords(frame)} is ${formatPercent(share)} of the sample, and ${whole} of the population.`,
        formula: shareFormula(frame, 'share in the sample', count, drawn, share),
      };
    },

    repeat: ({ shares, missed }, frame) => {
      const [low, high] = (extent(shares) as number[]).map(formatPercent);
      const spread = low === high ? `is ${low} every time` : `runs from ${low} to ${high}`;
      return {
        line: 'repeat',
        caption: say`In ${shares.length} samples drawn this way, the share of ${classWords(frame)} ${spread}.${missed > 0 ? say` It is missing from ${missed}.` : ''}`,
      };
    },
  },

  results: ({ input: { table }, run }) => [
    ['draw', range(1, run.result.length + 1)],
    ['row', run.result.map((row) => row + 1)],
    ...namedCellsOf(table).map(([name, cells]) => [name, run.result.map((row) => cells[row])] as const),
  ],

  describe: ({ step, input: { table, rowCount } }) =>
    say`A grid of ${counted(rowCount, table.noun)}, marked by class, beside a sample that holds ${step.drawn} so far. Two bars compare their class shares.`,
};
