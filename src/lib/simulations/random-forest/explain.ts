import { range } from 'd3-array';
import type { Score } from '#lib/algorithms/ensembles/out-of-bag.ts';
import { voteOf } from '#lib/algorithms/ensembles/vote.ts';
import { namedCellsOf, rowName } from '#lib/data/table.ts';
import { pointAt } from '#lib/math/distance.ts';
import { gainWorking } from '#lib/narration/impurity.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { frac, result, term, tex } from '#lib/narration/tex.ts';
import { LEAVES, nodeKey } from '#lib/narration/tree.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { answerName, cutName, memberKey, newInstance, outcomeOf, shortName } from '#lib/simulation/ensembles.ts';
import type { ForestModel } from './model.ts';
import { answersTo, featureKey, strangersByRow, treeOf, TREES } from './state.ts';

const errorWorking = ({ loss, judged, error }: Score) =>
  error === undefined ? undefined : tex`\text{out-of-bag error} = ${frac(loss, judged)} ${result(error)}`;

export const narration: Narration<ForestModel> = {
  pseudocode: ({ drawn }) => ({
    tree: 'for each bootstrap sample',
    ...(drawn === 'split'
      ? { node: '  at each node of its tree', offer: '    draw a few features' }
      : { offer: '  draw a few features', node: '  at each node of its tree' }),
    split: '    split on the best of them',
    leaf: '    or else make a leaf',
    oob: 'test on the rows left out',
    vote: 'predict by a vote',
  }),

  segment: (step) => ('member' in step ? String(step.member + 1) : step.kind === 'vote' ? 'vote' : 'test'),

  steps: {
    offer: ({ offered, node }, { input: { columns, drawn } }) => {
      const names = listed(
        offered.map((feature) => strong(shortName(columns[feature].name), { link: featureKey(feature) })),
        3,
      );
      const where = strong(node === 0 ? 'The root' : 'This node', { link: nodeKey(node) });
      if (offered.length === columns.length) {
        return {
          line: 'offer',
          caption: say`${where} is offered every feature, so only its sample makes this tree differ from the rest. That is plain bagging.`,
        };
      }
      return {
        line: 'offer',
        caption:
          drawn === 'split'
            ? say`${where} draws ${offered.length} of the ${columns.length} features at random: ${names}. It may ask about nothing else, however useful.`
            : say`${where} may ask only about ${names}, drawn once for the whole tree.`,
      };
    },

    split: ({ node, candidates, choice }, { input: { columns } }) => {
      const { test, score } = candidates[choice.best[0]];
      const asked = strong(cutName(columns, test), { link: nodeKey(node) });
      const isTied = choice.best.length > 1;
      return {
        line: 'split',
        caption:
          candidates.length === 1
            ? say`Only one feature on offer can be cut here, and its best cut is ${asked}. Each copy in the sample counts.`
            : say`Of the features on offer, ${asked} ${isTied ? 'is the first of those that tie to lower' : 'lowers'} the Gini impurity most. Each copy in the sample counts.`,
        formula: tex`\text{gain} = ${gainWorking(score.parent.impurity, score.branches)} ${result(score.gain)}`,
      };
    },

    leaf: ({ member, node, stop }, { input: { table, classes }, run }) => {
      const answer = answerName(classes.levels, treeOf(run.result.members[member]).nodes[node].prediction);
      return {
        line: 'leaf',
        caption:
          stop === 'pure'
            ? say`Every sampled ${table.noun[0]} here is ${answer}, so this is a leaf. A forest’s trees are not pruned.`
            : say`No feature on offer tells these ${table.noun[1]} apart, so this is a leaf. It says ${answer}.`,
      };
    },

    tree: ({ member, together }, { input: { table, columns }, run }) => {
      const { nodes } = treeOf(run.result.members[member]);
      const leaves = counted(nodes.filter(({ test }) => !test).length, LEAVES);
      const root = columns.length > 2 ? nodes[0].test : undefined;
      const how = root
        ? `asks first about ${shortName(columns[root.feature].name)}`
        : `grows ${leaves} on its own sample`;
      const grown = say`${strong(`Tree ${member + 1}`, { link: memberKey(member) })} ${how}.`;
      return {
        line: 'tree',
        caption:
          together.judged === 0
            ? say`${grown} No ${table.noun[0]} has been left out yet, so there is none to test on.`
            : member === 0
              ? say`${grown} Of the ${counted(together.judged, table.noun)} that it never saw, it gets ${together.loss} wrong.`
              : say`${grown} Judged only by trees that never saw them, ${together.loss} of ${counted(together.judged, table.noun)} come out wrong.`,
        formula: errorWorking(together),
      };
    },

    judge: (step, { input: { table, classes } }) => {
      const { row, voters, winners, totals } = step;
      const name = strong(`${table.noun[0]} ${shortName(rowName(table, row))}`, { link: `row:${row}` });
      if (voters.length === 0)
        return { line: 'oob', caption: say`Every tree has seen ${name}, so none may judge it, and it is not counted.` };
      const own = classes.codes[row];
      return {
        line: 'oob',
        caption: say`${counted(voters.length, TREES)} never saw ${name}. In that vote ${outcomeOf(step, classes.levels)}, which is ${strong(winners[0] === own ? 'right' : 'wrong')}.`,
        formula: tex`\text{share for its true class} = ${frac(term(totals[own], { tone: own }), voters.length)} ${result(totals[own] / voters.length)}`,
      };
    },

    'out-of-bag': ({ together, alone }, { input: { table } }) => ({
      line: 'oob',
      caption:
        alone.error === undefined
          ? say`No ${table.noun[0]} was left out, so there is none to test on. Add more trees.`
          : say`The out-of-bag vote gets ${strong(counted(together.loss, table.noun))} wrong. One tree alone errs on ${formatPercent(alone.error)} of what it never saw.`,
      formula: errorWorking(together),
    }),

    vote: (step, { input: { table, classes, trees } }) => ({
      line: 'vote',
      caption: say`No tree has seen ${newInstance(table)}, so every one votes, and ${outcomeOf(step, classes.levels)}.`,
      formula: tex`\text{share of the vote} = ${frac(term(step.totals[step.winners[0]], { tone: step.winners[0] }), trees)} ${result(step.share)}`,
    }),
  },

  results({
    input: { table, columns, classes },
    run: {
      result: { members },
    },
  }) {
    const rows = range(table.rowCount);
    const values = columns.map((column) => column.values);
    const strangers = strangersByRow(members);
    const verdict = (row: number) => {
      const answers = answersTo(
        strangers[row].map((member) => members[member]),
        pointAt(values, row),
      );
      return answers.length > 0 ? classes.levels[voteOf(answers, classes.levels.length).winners[0]] : null;
    };
    return [
      ...namedCellsOf(table),
      ['trees that never saw it', strangers.map(({ length }) => length)],
      ['out-of-bag vote', rows.map(verdict)],
    ];
  },

  describe(frame) {
    const {
      step,
      input: { table, trees },
    } = frame;
    const plot = counted(table.rowCount, table.noun);
    if ('node' in step)
      return say`Tree ${step.member + 1} has grown as far as node ${step.node + 1}, beside its cuts through ${plot}.`;
    return say`A forest with ${frame.all('tree').length} of ${counted(trees, TREES)} grown, beside a plot of ${plot} that is shaded by their vote.`;
  },
};
