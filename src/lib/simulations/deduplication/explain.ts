import { sourcesOf } from '#lib/algorithms/preparation/deduplicate.ts';
import { cellAt } from '#lib/data/table.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { added, frac, result, term, tex } from '#lib/narration/tex.ts';
import { capitalised, counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { DeduplicationModel } from './model.ts';
import { areDifferent, missedRows, pairKey } from './state.ts';
import type { DeduplicationFrame } from './state.ts';

const RECORDS = ['record', 'records'] as const;

export const pairWords = ({ input: { table } }: DeduplicationFrame, rows: readonly number[]) =>
  strong(`${capitalised(table.noun[1])} ${rows[0] + 1} and ${rows[1] + 1}`, { link: pairKey(rows) });

const RULES = {
  first: ['keep the first row', 'Only the first row is kept.'],
  last: ['keep the last row', 'Only the last row is kept.'],
  combine: [
    'keep the first; fill its gaps',
    'Where they disagree, the first row wins. A later row only fills its gaps.',
  ],
};

export const narration: Narration<DeduplicationModel> = {
  pseudocode: ({ keep }) => ({
    score: 'score every pair of rows',
    threshold: 'set a threshold for a match',
    loop: 'for each match, best first',
    compare: '  check it, field by field',
    merge: `  ${RULES[keep][0]}`,
    done: 'leave the other rows alone',
  }),

  segment: (step) =>
    'rows' in step ? `${step.rows[0] + 1} and ${step.rows[1] + 1}` : step.kind === 'done' ? 'done' : 'score',

  steps: {
    score: ({ pairCount }, { input: { table, rowCount } }) => ({
      line: 'score',
      caption: say`Do any of these ${counted(rowCount, table.noun)} describe the same thing? Every pair gets a similarity, from 0 for nothing alike to 1 for identical.`,
      formula: tex`\text{pairs} = ${frac(tex`${rowCount} \cdot ${rowCount - 1}`, 2)} ${result(pairCount)}`,
    }),

    threshold: ({ matchCount }, { input: { threshold } }) => ({
      line: 'threshold',
      caption:
        matchCount > 0
          ? say`${strong(counted(matchCount, ['pair scores', 'pairs score']))} at least ${formatValue(threshold)}, the threshold. Whatever reaches it is taken for a duplicate.`
          : say`${strong('No pair')} scores as much as ${formatValue(threshold)}, the threshold, so nothing is taken for a duplicate.`,
    }),

    compare: ({ rows, fields, similarity, isMatch }, frame) => {
      const terms = fields.flatMap((field, at) => (field ? [term(field.score, { link: `field:${at}` })] : []));
      const skipped = frame.input.columns.filter((_, at) => !fields[at]).map(({ name }) => name);
      const how =
        skipped.length > 0
          ? say`A gap leaves out ${listed(skipped, 2)}.`
          : 'Each field scores from 0 to 1, and the similarity is their mean.';
      return {
        line: isMatch ? 'compare' : 'done',
        caption: isMatch
          ? say`${pairWords(frame, rows)} reach the threshold. ${how}`
          : say`${pairWords(frame, rows)} are the closest pair below the threshold of ${formatValue(frame.input.threshold)}, so they ${strong('stay apart')}.`,
        formula:
          terms.length > 0 ? tex`s = ${frac(added(terms), terms.length)} ${result(similarity)}` : tex`s ${result(0)}`,
      };
    },

    merge: ({ rows, size, lost }, frame) => {
      const { keep, columns } = frame.input;
      const merged = say`${pairWords(frame, rows)} ${size > 2 ? `join in one record of ${size} rows` : 'become one record'}`;
      const loss =
        lost.length > 0
          ? say` That ${strong('loses')} the only known ${listed(
              lost.map((field) => columns[field].name),
              2,
            )}.`
          : '';
      return {
        line: 'merge',
        caption: areDifferent(frame, rows)
          ? say`${merged}. But they are ${strong('two different vans', { tone: 1 })}, and one of them has now vanished from the data.`
          : say`${merged}. ${RULES[keep][1]}${loss}`,
      };
    },

    done: ({ recordCount }, frame) => {
      const { table, rowCount, truth } = frame.input;
      const wrong = frame.run.result.filter((rows) => areDifferent(frame, rows)).length;
      const missed = missedRows(frame).length;
      const faults = [
        ...(wrong > 0 ? [`${counted(wrong, ['record mixes', 'records mix'])} different vans`] : []),
        ...(missed > 0 ? [`${counted(missed, ['duplicate is', 'duplicates are'])} still there`] : []),
      ];
      let verdict = say`Similar is not the same: check the pairs near the threshold by eye.`;
      if (truth)
        verdict =
          faults.length > 0 ? say`But ${strong(listed(faults), { tone: 1 })}.` : say`That is exactly one for each van.`;
      return {
        line: 'done',
        caption: say`The ${counted(rowCount, table.noun)} leave ${strong(counted(recordCount, RECORDS))}. ${verdict}`,
        formula: tex`\text{records} = ${rowCount} - ${rowCount - recordCount} ${result(recordCount)}`,
      };
    },
  },

  describe(frame) {
    const { table, rowCount, threshold } = frame.input;
    const merged = frame.all('merge').map(({ rows }) => `${rows[0] + 1} with ${rows[1] + 1}`);
    return say`${counted(rowCount, table.noun)} as a list, beside the similarities of all their pairs and a threshold of ${formatValue(threshold)}. ${
      merged.length > 0 ? say`Merged so far: ${listed(merged)}.` : 'None is merged.'
    }`;
  },

  results({ input: { table, keep }, run }) {
    const sources = run.result.map((rows) => sourcesOf({ columns: table.columns, keep }, rows));
    return [
      ...table.columns.map((column, at) => [column.name, sources.map((rows) => cellAt(column, rows[at]))] as const),
      ['from rows', run.result.map((rows) => rows.map((row) => row + 1).join(' + '))],
    ];
  },
};
