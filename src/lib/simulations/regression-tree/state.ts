import { extent, max } from 'd3-array';
import type { LeafModel } from '#lib/algorithms/trees/leaf-model.ts';
import { deviationOf } from '#lib/algorithms/trees/regression-tree.ts';
import { pathTo } from '#lib/algorithms/trees/tree.ts';
import type { TreeNode } from '#lib/algorithms/trees/tree.ts';
import { short } from '#lib/marks/canvas.ts';
import { colour } from '#lib/marks/palette.ts';
import { firstFitting, fitText } from '#lib/marks/text.ts';
import { ghosts } from '#lib/marks/tree-card.ts';
import type { TreeItem } from '#lib/marks/tree-card.ts';
import { formatValue } from '#lib/narration/numbers.ts';
import { branchName, nodeKey } from '#lib/narration/tree.ts';
import type { TreeFrame } from './model.ts';

export const TONES = { open: 0, constant: 1, linear: 2, subtree: 3 } as const;

/** A larger tree keeps no outline of what was pruned earlier. */
const MAX_OUTLINED = 24;

/** Three digits, or all of a whole number's: enough for a card. */
export const rough = (value: number): string =>
  formatValue(Math.abs(value) >= 100 ? Math.round(value) : Math.abs(value) < 1e-12 ? 0 : +value.toPrecision(3));

/** "−15.6 + 7.9 wind". Past two terms, the rest are only counted. */
export function equationOf({ run }: TreeFrame, { intercept, slopes }: LeafModel, name?: string): string {
  const parts = slopes.map(
    ({ term, slope }) =>
      ` ${slope < 0 ? '−' : '+'} ${rough(Math.abs(slope))} ${name ?? fitText(run.result.terms[term].name, 80)}`,
  );
  return rough(intercept) + (parts.length > 2 ? `${parts[0]} + ${parts.length - 1} more terms` : parts.join(''));
}

export const currentNode = ({ step, run }: TreeFrame): TreeNode | undefined =>
  'node' in step ? run.result.tree.nodes[step.node] : undefined;

const isDecided = (frame: TreeFrame, { index }: TreeNode) => frame.reached(`node.${index + 1}`);

const isCut = (frame: TreeFrame, { index }: TreeNode) =>
  frame.run.result.isCut[index] && frame.reached(`prune.${index + 1}`);

/** Whether the node sends its rows further, at this point of the run. */
export const asks = (frame: TreeFrame, node: TreeNode): boolean =>
  node.test !== undefined && isDecided(frame, node) && !isCut(frame, node);

/** The node's model, once it is a leaf. Until then it stands for its mean. */
export const leafModel = (frame: TreeFrame, node: TreeNode): LeafModel | undefined =>
  isDecided(frame, node) && !asks(frame, node) ? frame.run.result.models[node.index] : undefined;

export const toneOf = ({ slopes }: LeafModel): number => (slopes.length > 0 ? TONES.linear : TONES.constant);

/** A node's colour, which is stronger the higher its mean. */
export function shadeOf(frame: TreeFrame, node: TreeNode): { fill: string; strength: number } {
  const [low = 0, high = 0] = extent(frame.run.result.tree.nodes, ({ prediction }) => prediction);
  const own = leafModel(frame, node);
  const share = high > low ? (node.prediction - low) / (high - low) : 0.5;
  const tone = own ? toneOf(own) : isDecided(frame, node) ? TONES.constant : TONES.open;
  // The middle strengths are skipped, since neither dark nor light text can be read on them.
  return { fill: colour(tone), strength: short(share < 0.7 ? 0.1 + 0.65 * share : 0.6 + 0.4 * share) };
}

/** The one numeric feature, if there is no other. */
export const soleFeature = ({ input: { columns } }: TreeFrame) =>
  columns.length === 1 && columns[0].type === 'numeric' ? columns[0] : undefined;

export function treeItems(frame: TreeFrame, isNarrow: boolean): TreeItem {
  const { tree } = frame.run.result;
  const { columns } = frame.input;
  const current = currentNode(frame);
  const path = current ? pathTo(tree, current) : [];
  const keepsOutlines = tree.nodes.length <= MAX_OUTLINED && !isNarrow && frame.step.kind !== 'done';

  const lineTitle = (own: LeafModel) =>
    (frame.step.kind === 'done' &&
      !isNarrow &&
      firstFitting(
        [equationOf(frame, own), ...(soleFeature(frame) ? [equationOf(frame, own, 'x')] : [])],
        104,
        13,
        true,
      )) ||
    'line';

  function itemOf(node: TreeNode, isGone: boolean, edge?: string): TreeItem {
    const { index, test, size, prediction } = node;
    const key = nodeKey(index);
    const card = { key, edge, counts: [size], note: `n = ${size}`, now: node === current };
    if (!isDecided(frame, node)) {
      const title = `sd ${rough(deviationOf(node))}`;
      return {
        ...card,
        title,
        look: 'open',
        children: current?.index === 0 ? ghosts(key, isNarrow && index > 0 ? 1 : 2) : [],
      };
    }
    const own = leafModel(frame, node);
    const isOpen = (!own && !isGone) || keepsOutlines || path.includes(node);
    return {
      ...card,
      title: !own ? columns[test!.feature].name : own.slopes.length > 0 ? lineTitle(own) : rough(prediction),
      look: isGone ? 'cut' : own ? 'answer' : 'question',
      tone: own && toneOf(own),
      children: (isOpen ? node.children : []).map((child, branch) =>
        itemOf(child, isGone || own !== undefined, branchName(columns, test!, branch)),
      ),
    };
  }
  return itemOf(tree.nodes[0], false);
}

export const levelsOfRun = ({ run }: TreeFrame): number =>
  Math.max(3, 1 + max(run.result.tree.nodes, ({ depth }) => depth)!);
