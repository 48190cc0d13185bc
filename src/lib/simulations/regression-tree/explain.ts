import type { LeafModel } from '#lib/algorithms/trees/leaf-model.ts';
import type { Candidate } from '#lib/algorithms/trees/propose.ts';
import { deviationOf, frontier, squaredErrorOf } from '#lib/algorithms/trees/regression-tree.ts';
import type { TreeNode } from '#lib/algorithms/trees/tree.ts';
import { namedCellsOf } from '#lib/data/table.ts';

import { added, frac, result, term, tex } from '#lib/narration/tex.ts';
import { LEAVES, nodeKey } from '#lib/narration/tree.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Words } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { testAt } from '#lib/simulation/tree-input.ts';
import type { TreeFrame, TreeModel } from './model.ts';
import { asks, currentNode, equationOf, rough, TONES, toneOf } from './state.ts';

const spreadName = ({ input }: TreeFrame) => (input.method === 'm5' ? 'standard deviation' : 'variance');
const rowsOf = ({ input }: TreeFrame, { size, index }: TreeNode) =>
  strong(counted(size, input.table.noun), { link: nodeKey(index) });

function reduction({ input }: TreeFrame, { score: { parent, branches, gain } }: Candidate) {
  const parts = branches.map(({ size, impurity }) => tex`${frac(size, parent.size)} \cdot ${impurity}`);
  return tex`${input.method === 'm5' ? 'SDR' : 'gain'} = ${parent.impurity} - \left(${added(parts)}\right) ${result(gain)}`;
}

const meanOf = ({ size, prediction }: TreeNode) =>
  tex`\text{mean} = ${frac(prediction * size, size)} ${result(prediction)}`;

const asLeaf = (frame: TreeFrame, own: LeafModel): Words =>
  strong(`${own.slopes.length > 0 ? 'the line' : 'the mean'} ${equationOf(frame, own)}`, { tone: toneOf(own) });

export const narration: Narration<TreeModel> = {
  pseudocode: ({ method }) => ({
    start: 'put all rows in one node',
    stop: method === 'm5' ? 'few rows or low spread: a leaf' : 'few rows: a leaf',
    score: 'else score every test',
    split: '  split on the best, and repeat',
    grown: 'then, from the bottom up',
    estimate: method === 'm5' ? '  error × (n + v) / (n − v)' : '  find the saving per split',
    prune: method === 'm5' ? '  cut if one leaf is no worse' : '  cut if it is at most cp',
  }),

  segment: ({ kind }) =>
    kind === 'start'
      ? 'start'
      : kind === 'done'
        ? 'result'
        : ['estimate', 'judge', 'weigh'].includes(kind)
          ? 'prune'
          : 'grow',

  steps: {
    start: (_, frame) => {
      const root = currentNode(frame)!;
      return {
        line: 'start',
        caption: say`With no question asked, all ${rowsOf(frame, root)} get their mean, ${root.prediction}. The band reaches one standard deviation each way.`,
        formula: tex`\text{sd} = \sqrt{${squaredErrorOf(root)} / ${root.size}} ${result(deviationOf(root))}`,
      };
    },

    score: ({ node, candidate }, frame) => ({
      line: 'score',
      caption: say`This feature’s best test is ${testAt(frame.input, node, candidate.test)}. Weight each side’s ${spreadName(frame)} by its share of the rows, and subtract.`,
      formula: reduction(frame, candidate),
    }),

    split: ({ node, candidates, choice }, frame) => {
      const best = candidates[choice.best[0]];
      const test = testAt(frame.input, node, best.test);
      return {
        line: 'split',
        caption:
          choice.best.length > 1 || best.ties > 0
            ? say`Several tests tie for removing the most ${spreadName(frame)}. The first, ${test}, is taken.`
            : say`Of all the tests, ${'threshold' in best.test ? '' : 'that on '}${test} removes the most ${spreadName(frame)}. Each side gets a mean of its own.`,
        formula: reduction(frame, best),
      };
    },

    calm: ({ limit }, frame) => {
      const node = currentNode(frame)!;
      return {
        line: 'stop',
        caption: say`These ${rowsOf(frame, node)} ${strong('already agree')}: their standard deviation, ${node.impurity}, is below the limit of ${limit}. They become a leaf.`,
        formula: meanOf(node),
      };
    },

    leaf: ({ stop }, frame) => {
      const node = currentNode(frame)!;
      const { minSplit, minLeaf, maxDepth } = frame.input;
      const why = {
        pure: say`all have ${strong('the same value')}`,
        'too-small': say`are ${strong('too few to split')}, which takes ${minSplit}`,
        'too-deep': say`have reached ${strong('the depth limit')} of ${maxDepth}`,
        indivisible: say`${strong('cannot be divided')} with at least ${minLeaf} on each side`,
        'no-gain': say`have ${strong('no test that helps')}`,
      }[stop];
      return {
        line: 'stop',
        caption: say`These ${rowsOf(frame, node)} ${why}. They become a leaf that predicts their mean.`,
        formula: meanOf(node),
      };
    },

    grown: ({ leaves, rmse }) => ({
      line: 'grown',
      caption: say`The full tree has ${strong(counted(leaves, LEAVES))}. Its error here flatters it, since each leaf was fitted to these very rows.`,
      formula: tex`\text{RMSE} ${result(rmse)}`,
    }),

    estimate: ({ node }, frame) => {
      const own = frame.run.result.models[node];
      const [n, v] = [currentNode(frame)!.size, own.slopes.length + 1];
      return {
        line: 'estimate',
        caption: say`As a leaf it predicts ${asLeaf(frame, own)}: ${counted(v, ['parameter', 'parameters'])} from ${n} rows. Scale its mean absolute error up to allow for that.`,
        formula: tex`\text{estimate} = ${frac(tex`${n} + ${v}`, tex`${n} - ${v}`)} \cdot ${own.error} ${result(own.estimate)}`,
      };
    },

    judge: ({ node, branches, subtree, cut }, frame) => {
      const own = frame.run.result.models[node];
      const { children, size } = currentNode(frame)!;
      const parts = branches.map(({ error }, at) => tex`${frac(children[at].size, size)} \cdot ${error}`);
      return {
        line: 'prune',
        caption: say`One leaf with ${asLeaf(frame, own)} has an estimated error of ${own.estimate}. ${cut ? say`The branches do no better: ${strong('cut')}.` : say`The branches do better: ${strong('keep')}.`}`,
        formula: tex`${term('branches', { tone: TONES.subtree })} = ${added(parts)} ${result(subtree)}`,
      };
    },

    weigh: ({ subtree, saving, cut }, frame) => ({
      line: 'prune',
      caption: say`Per split, these ${subtree.leaves} leaves save this share of the root’s squared error. It is ${cut ? 'no more' : 'more'} than cp, ${rough(frame.input.cp)}: ${strong(cut ? 'cut' : 'keep')}.`,
      formula: tex`\text{saving} = ${frac(tex`${squaredErrorOf(currentNode(frame)!)} - ${term(subtree.error, { tone: TONES.subtree })}`, tex`${subtree.leaves - 1} \cdot ${squaredErrorOf(frame.run.result.tree.nodes[0])}`)} ${result(saving)}`,
    }),

    done: ({ leaves, rmse }, frame) => {
      const { tree, models } = frame.run.result;
      const grown = frame.latest('grown')!.leaves;
      const lines = frontier(tree.nodes[0], (node) => asks(frame, node))
        .map(({ index }) => models[index])
        .filter(({ slopes }) => slopes.length > 0);
      const outcome =
        leaves < grown
          ? say`Pruning keeps ${strong(`${leaves} of ${grown} leaves`)}.`
          : say`Nothing is pruned: the tree keeps its ${strong(counted(leaves, LEAVES))}.`;
      const kinds =
        lines.length === 0
          ? say`Each predicts a constant, so the prediction moves in steps.`
          : lines.length === 1
            ? say`One holds ${asLeaf(frame, lines[0])}.`
            : say`${lines.length} of them hold a linear model.`;
      return { line: 'prune', caption: say`${outcome} ${kinds}`, formula: tex`\text{RMSE} ${result(rmse)}` };
    },
  },

  results: ({ input, run }) => [...namedCellsOf(input.table), ['predicted', [...run.result.predictions]]],

  describe(frame) {
    const { table } = frame.input;
    const ends = frontier(frame.run.result.tree.nodes[0], (node) => asks(frame, node));
    const groups = ends.map(({ size, prediction }) => `${size} with a mean of ${rough(prediction)}`);
    return say`A tree that divides ${counted(table.rowCount, table.noun)} into ${counted(ends.length, ['group', 'groups'])}: ${listed(groups, 8)}.`;
  },
};
