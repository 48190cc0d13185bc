import { isBelow } from '#lib/math/compare.ts';
import { TEXTBOOK } from './growth.ts';
import type { Growth } from './growth.ts';
import { groupOf, predictionOf } from './outcome.ts';
import type { Group, Outcome } from './outcome.ts';
import { Partition } from './partition.ts';
import type { Features } from './partition.ts';
import type { Candidate } from './propose.ts';
import { bestCutIn, sidesOf } from './thresholds.ts';
import type { BestCut } from './thresholds.ts';
import type { Stop, Test, Tree, TreeNode } from './tree.ts';

/** A tree part-way through recursive partitioning. The recursion is a stack, since nested generators are slow. */
export class Grower {
  readonly tree: Tree;
  readonly #columns: Features['columns'];
  readonly #everyFeature: number[];
  readonly #outcome: Outcome;
  readonly #growth: Growth;
  readonly #partition: Partition;
  readonly #waiting: TreeNode[];

  constructor(features: Features, outcome: Outcome, options: Partial<Growth>) {
    this.#columns = features.columns;
    this.#everyFeature = features.columns.map((_, feature) => feature);
    this.#outcome = outcome;
    // Objects made by spreading differ in layout, which slows every read of them.
    this.#growth = Object.assign({}, TEXTBOOK, options);
    this.#partition = new Partition(features, outcome.weights, this.#growth.keepsRowOrder);
    const { rows } = this.#partition;
    this.tree = { nodes: [], rows };
    this.#waiting = [this.#newNode(groupOf(outcome, rows), 0, rows.length)];
  }

  /** Adds the next node to the tree, depth first. It is a leaf until it is divided. */
  next(): TreeNode | undefined {
    const node = this.#waiting.pop();
    if (node) node.index = this.tree.nodes.push(node) - 1;
    return node;
  }

  earlyStop({ impurity, depth, size }: TreeNode): Stop | undefined {
    if (impurity === 0) return 'pure';
    if (depth >= this.#growth.maxDepth) return 'too-deep';
    if (size < this.#growth.minSplit) return 'too-small';
  }

  /** Scores each feature on offer in full, and divides the node by the winner unless there is reason to `stop`. */
  decide(node: TreeNode) {
    const [outcome, growth, { sorted, rows: unsorted }] = [this.#outcome, this.#growth, this.#partition];
    const { minLeaf } = growth;
    const group = { tally: node.tally, size: node.size, impurity: node.impurity };
    const candidates: Candidate[] = [];
    for (const feature of this.#offer(node)) {
      const column = this.#columns[feature];
      const rows = (sorted[feature] ?? unsorted).subarray(node.start, node.end);
      const candidate =
        column.type === 'numeric'
          ? growth.numeric({ outcome, feature, column, rows, group, minLeaf })
          : growth.nominal({ outcome, feature, column, rows, group, minLeaf });
      if (candidate) candidates.push(candidate);
    }
    const choice = growth.choose(candidates.map(({ score }) => score));
    const best: Candidate | undefined = candidates[choice.best[0]];
    const stop = this.#lateStop(best?.score.gain);
    if (!stop) this.#divide(node, best.test, best.score.branches);
    return { candidates, choice, stop };
  }

  /** Whether the winner is simply the threshold with the highest gain. */
  get isPlain(): boolean {
    const { numeric, choose } = this.#growth;
    const isNumeric = this.#columns.every(({ type }) => type === 'numeric');
    return isNumeric && numeric === TEXTBOOK.numeric && choose === TEXTBOOK.choose;
  }

  /** What `decide` does to a plain tree, without writing out the working for any feature but the winner. */
  decideByGain(node: TreeNode): void {
    const outcome = this.#outcome;
    const { values, sorted, rows } = this.#partition;
    const { minLeaf } = this.#growth;
    const offered = this.#offer(node);
    const stretch = { values: values[0] as Float64Array, sorted: rows, start: node.start, end: node.end, parent: node };
    let best: BestCut | undefined;
    let winner = 0;
    // Nothing beats a cut that leaves no impurity.
    for (let place = 0; place < offered.length && best?.gain !== node.impurity; place++) {
      stretch.values = values[offered[place]] as Float64Array;
      stretch.sorted = sorted[offered[place]]!;
      const cut = bestCutIn(outcome, stretch, minLeaf, best ? best.gain : 0);
      if (!cut || (best && !isBelow(best.gain, cut.gain, node.impurity))) continue;
      best = cut;
      winner = offered[place];
    }
    if (!best || this.#lateStop(best.gain)) return;
    stretch.sorted = sorted[winner]!;
    const sides = sidesOf(outcome, stretch, best.position);
    this.#divide(node, { feature: winner, threshold: best.threshold }, sides);
  }

  #offer(node: TreeNode): readonly number[] {
    return this.#growth.offer?.(node) ?? this.#everyFeature;
  }

  #lateStop(gain: number | undefined): Stop | undefined {
    if (gain === undefined) return 'indivisible';
    if (gain === 0 && this.#growth.needsGain) return 'no-gain';
  }

  #divide(node: TreeNode, test: Test, branches: Group[]): void {
    const edges = this.#partition.divide(node.start, node.end, test, branches.length);
    node.test = test;
    const children = (node.children = new Array<TreeNode>(branches.length));
    for (let branch = branches.length - 1; branch >= 0; branch--) {
      children[branch] = this.#newNode(branches[branch], edges[branch], edges[branch + 1], node);
      this.#waiting.push(children[branch]);
    }
  }

  #newNode({ tally, size, impurity }: Group, start: number, end: number, above?: TreeNode): TreeNode {
    const prediction = predictionOf(this.#outcome, tally);
    const depth = above ? above.depth + 1 : 0;
    const parent = above ? above.index : -1;
    return { tally, size, impurity, prediction, index: 0, parent, depth, start, end, test: undefined, children: [] };
  }
}
