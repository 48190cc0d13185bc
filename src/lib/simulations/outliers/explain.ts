import { namedCellsOf } from '#lib/data/table.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { added, frac, result, term, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { OutliersModel } from './model.ts';
import { flaggedRows, knownRows, ORDINARY, TONES } from './state.ts';
import type { OutliersFrame } from './state.ts';

const NEIGHBOURS = ['neighbour', 'neighbours'] as const;
const SEGMENTS = { start: 'start', distance: 'distance', density: 'density', factor: 'LOF' };

const names = ({ input }: OutliersFrame, rows: number[]) =>
  listed(
    rows.map((row) => rowWords(input.table, row)),
    3,
  );

/** One term for each neighbour of a row, lit together with that neighbour. */
const termsFor = ({ run }: OutliersFrame, row: number, values: number[]) =>
  added(
    values.map((value, index) => term(value, { link: `row:${run.result.neighbourhoods[row].rows[index]}` })),
    4,
  );

export const narration: Narration<OutliersModel> = {
  pseudocode: () => ({
    start: 'choose k',
    distance: 'find each row’s k nearest',
    'rank.distance': 'rank by distance to them',
    density: 'density = 1 / mean reach',
    factor: 'LOF = their density / own',
    'rank.factor': 'rank by LOF',
  }),

  segment: (step) => SEGMENTS['measure' in step ? step.measure : step.kind],

  steps: {
    start: (_, { input: { table, k, columns } }) => ({
      line: 'start',
      caption: say`Which of these ${counted(table.rowCount, table.noun)} do not belong? Each will be judged by its ${k > 1 ? `${k} nearest neighbours` : 'nearest neighbour'}${columns.length > 2 ? `, in all ${columns.length} features` : ''}.${columns.length <= 2 && k > 1 ? ' So far its circle reaches only the first.' : ''}`,
    }),

    distance({ row, value }, frame) {
      const { table, k, score } = frame.input;
      const { rows, distances } = frame.run.result.neighbourhoods[row];
      const last =
        rows.length > k
          ? say`A tie lets in ${rows.length - k} more.`
          : say`The last one in is ${names(frame, [rows[k - 1]])}.`;
      return {
        line: 'distance',
        caption: say`The neighbourhood of ${rowWords(table, row)} swells until it holds ${counted(k, NEIGHBOURS)}. ${last}`,
        formula:
          score === 'kth'
            ? tex`${term(tex`d_{${k}}`, { tone: TONES.distance })} ${result(value)}`
            : tex`\text{mean} = ${frac(termsFor(frame, row, distances.slice(0, k)), k)} ${result(value)}`,
      };
    },

    density: ({ row, value, reaches }, frame) => ({
      line: 'density',
      ...(value === Infinity
        ? {
            caption: say`The neighbours of ${rowWords(frame.input.table, row)} are all copies of it. Every reach is 0, so its density is infinite.`,
          }
        : {
            caption: say`The reach from ${rowWords(frame.input.table, row)} to a neighbour is their distance, or that neighbour’s own radius if greater. Long reaches mean low density.`,
            formula: tex`\text{lrd} = ${frac(reaches.length, termsFor(frame, row, reaches))} ${result(value)}`,
          }),
    }),

    factor({ row, value, around }, frame) {
      const name = rowWords(frame.input.table, row);
      const own = frame.run.result.density[row];
      if (own === Infinity) {
        return {
          line: 'factor',
          caption: say`${name} is exactly as dense as the copies around it, so its factor is taken to be 1.`,
        };
      }
      if (value === Infinity) {
        return {
          line: 'factor',
          caption: say`${name} lies beside a pile of copies, whose density is infinite. So is its factor. Raise k, or remove the duplicates.`,
        };
      }
      const verdict =
        value > ORDINARY
          ? 'more tightly packed than it is, so its factor is above 1'
          : value < 1 / ORDINARY
            ? 'more loosely packed than it is, so its factor is below 1'
            : 'about as tightly packed as it is, so its factor is near 1';
      return {
        line: 'factor',
        caption: say`Compare densities. The neighbours of ${name} are ${verdict}.`,
        formula: tex`${term('LOF', { tone: TONES.factor })} = ${frac(tex`(${termsFor(frame, row, around)}) / ${around.length}`, term(own, { link: `row:${row}` }))} ${result(value)}`,
      };
    },

    all: ({ measure }, { input: { table } }) => ({
      line: measure,
      caption: {
        distance: say`Every ${table.noun[0]} has its neighbourhood. It stays small in a crowd, and must swell where there is no company.`,
        density: say`Every ${table.noun[0]} has a density. The darker its neighbourhood, the more tightly its neighbours pack around it.`,
        factor: say`Every ${table.noun[0]} has a ${strong('local outlier factor', { tone: TONES.factor })}. Near 1 is ordinary, in a tight group or a loose one. Those well above 1 are coloured.`,
      }[measure],
    }),

    rank({ id, measure, order }, frame) {
      const { table, query } = frame.input;
      const flagged = flaggedRows(frame, measure);
      const method = strong(measure === 'factor' ? 'LOF' : 'Distance', { tone: TONES[measure] });
      if (flagged.length === 0)
        return { line: id, caption: say`${method} gives every ${table.noun[0]} the same score, so none stands out.` };
      const missed = flagged.filter((row) => !flaggedRows(frame, 'distance').includes(row));
      let remark =
        missed.length > 0
          ? say`Distance alone missed ${missed.length > 2 ? `${missed.length} of them` : names(frame, missed)}.`
          : say``;
      if (!flagged.includes(query))
        remark = say`${rowWords(table, query)} is only number ${order.indexOf(query) + 1} of ${order.length}.`;
      return {
        line: id,
        caption: say`${method} flags ${names(frame, flagged)}, ${measure === 'factor' ? 'for being loneliest compared with' : 'for lying farthest from'} ${flagged.length > 1 ? 'their' : 'its'} neighbours. ${remark}`,
      };
    },
  },

  describe(frame) {
    const { table } = frame.input;
    const found = frame
      .all('rank')
      .map(({ measure, order }) => say` Highest by ${SEGMENTS[measure]}: ${names(frame, order.slice(0, 3))}.`);
    return say`A map of ${counted(table.rowCount, table.noun)}, and the highest scores as bars. ${knownRows(frame, 'distance').size} have a neighbourhood and ${knownRows(frame, 'factor').size} a local outlier factor.${found[0] ?? ''}${found[1] ?? ''}`;
  },

  results({ input, run: { result: scores } }) {
    const cells = (values: number[]) => values.map((value) => (value === Infinity ? 'infinite' : value));
    return [
      ...namedCellsOf(input.table),
      ['distance score', scores.distance],
      ['local reachability density', cells(scores.density)],
      ['local outlier factor', cells(scores.factor)],
    ];
  },
};
