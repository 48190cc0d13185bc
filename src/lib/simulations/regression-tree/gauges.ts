import { sort } from 'd3-array';
import type { Candidate } from '#lib/algorithms/trees/propose.ts';
import { deviationOf, squaredErrorOf } from '#lib/algorithms/trees/regression-tree.ts';
import { colour, FAINT, NOW_STRONG } from '#lib/marks/palette.ts';
import { questionName } from '#lib/narration/tree.ts';
import type { TreeFrame } from './model.ts';
import { currentNode, TONES, toneOf } from './state.ts';

export interface Gauges {
  title: string;
  bars: { name: string; value: number; fill: string }[];
}

const MAX_BARS = 3;

const bar = (name: string, value: number, fill: string) => ({ name, value, fill });

function ranking({ input }: TreeFrame, candidates: Candidate[], now: Candidate): Gauges {
  const ranked = sort(candidates, ({ score }) => -score.gain);
  const shown = ranked.indexOf(now) < MAX_BARS ? ranked.slice(0, MAX_BARS) : [...ranked.slice(0, MAX_BARS - 1), now];
  return {
    title: `${input.method === 'm5' ? 'SDR' : 'Variance removed'} by feature`,
    bars: shown.map((each) =>
      bar(questionName(input.columns, each.test), each.score.gain, each === now ? NOW_STRONG : FAINT),
    ),
  };
}

/** The few numbers that the step compares. */
export function gaugesOf(frame: TreeFrame): Gauges {
  const { step, input, run } = frame;
  const { tree, models } = run.result;
  const node = currentNode(frame) ?? tree.nodes[0];
  const own = models[node.index];
  const paint = colour(toneOf(own));
  const spread = [
    bar('at the root', deviationOf(tree.nodes[0]), colour(TONES.open)),
    bar('at this node', deviationOf(node), paint),
  ];

  switch (step.kind) {
    case 'start':
      return { title: 'Standard deviation', bars: spread.slice(0, 1) };
    case 'score':
      return ranking(
        frame,
        frame.since(['start', 'split', 'leaf', 'calm'], 'score').map(({ candidate }) => candidate),
        step.candidate,
      );
    case 'split':
      return ranking(frame, step.candidates, step.candidates[step.choice.best[0]]);
    case 'calm':
      return { title: 'Standard deviation', bars: [...spread, bar('needed to split', step.limit, FAINT)] };
    case 'leaf':
      if (step.stop !== 'too-small') return { title: 'Standard deviation', bars: spread };
      return {
        title: 'Rows',
        bars: [bar('at this node', node.size, paint), bar('needed to split', input.minSplit, FAINT)],
      };
    case 'estimate':
      return {
        title: 'Mean absolute error',
        bars: [bar('on its own rows', own.error, FAINT), bar('estimated', own.estimate, paint)],
      };
    case 'judge':
      return {
        title: 'Estimated error',
        bars: [bar('as one leaf', own.estimate, paint), bar('with branches', step.subtree, colour(TONES.subtree))],
      };
    case 'weigh':
      return {
        title: 'Squared error',
        bars: [
          bar('as one leaf', squaredErrorOf(node), paint),
          bar('with branches', step.subtree.error, colour(TONES.subtree)),
        ],
      };
    default: {
      const trees = [{ leaves: 1, rmse: deviationOf(node) }, ...frame.all('grown'), ...frame.all('done')];
      const names = ['one mean', 'full tree', 'pruned'];
      return {
        title: 'RMSE on the training rows',
        bars: trees.map(({ rmse }, at) => bar(names[at], rmse, at === trees.length - 1 ? NOW_STRONG : FAINT)),
      };
    }
  }
}
