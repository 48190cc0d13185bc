import { greatestIndex, leastIndex, max } from 'd3-array';
import type { Coverage, Skill, Spread } from '#lib/algorithms/neighbours/dimensions.ts';
import { inBits } from '#lib/narration/impurity.ts';
import { formatPercent } from '#lib/narration/numbers.ts';
import { frac, result, term, tex } from '#lib/narration/tex.ts';
import { counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { CurseInput, CurseModel } from './model.ts';
import { before, cellCount, FEATURES, HUGE, panelAt, powerOfTen, troubleAt } from './wording.ts';

function addition(input: CurseInput, d: number) {
  const added = d - before(input, d);
  if (d <= input.own)
    return say`${d === 1 ? 'Start with' : 'Add'} ${strong(input.names[d - 1])}${d === 1 ? ' alone' : ''}.`;
  return say`Add ${strong(added === 1 ? 'a noise feature' : `${added} noise features`)}.`;
}

const accuracyWorking = ({ correct, right, accuracy }: Skill) =>
  tex`\text{accuracy} = ${term(frac(correct, right.length), { link: 'accuracy' })} ${result(accuracy)}`;

function cellsWorking({ d, cells }: Coverage, bins: number) {
  const [factor, exponent] = powerOfTen(cells);
  const count =
    cells < HUGE ? result(cells) : tex`\approx ${term(tex`${factor} \cdot 10^{${exponent}}`, { tone: 'now' })}`;
  return tex`\text{cells} = ${bins}^{${d}} ${count}`;
}

const ratioWorking = ({ nearest, farthest, ratio }: Spread) =>
  tex`\frac{\text{nearest}}{\text{farthest}} = ${frac(term(nearest, { link: 'nearest' }), term(farthest, { link: 'farthest' }))} ${result(ratio)}`;

export const narration: Narration<CurseModel> = {
  pseudocode: () => ({
    add: 'add a feature',
    cells: '  count the filled cells',
    distances: '  compare nearest and farthest',
    score: '  classify the tests with kNN',
    weigh: 'weight each feature',
    weighted: 'classify the tests again',
  }),

  segment(step, { own }) {
    if (step.kind === 'weigh' || step.kind === 'weighted') return 'weights';
    return step.d <= own ? 'measured' : 'noise';
  },

  steps: {
    cells(coverage, { input }) {
      const { d, cells, filled } = coverage;
      return {
        line: 'cells',
        caption: say`${addition(input, d)} Each feature cuts every cell into ${input.bins}. The ${counted(input.classifier.labels.length, input.noun)} in store fill ${strong(filled === cells ? `all ${filled}` : `${filled} of ${cellCount(cells)}`, { link: 'cells' })}.`,
        formula: cellsWorking(coverage, input.bins),
      };
    },

    distances(spread, { input }) {
      const { d, farthest, ratio } = spread;
      if (farthest === 0)
        return {
          line: 'distances',
          caption: say`Every stored ${input.noun[0]} is at the query itself, so none is nearer than another.`,
        };
      return {
        line: 'distances',
        caption: say`Seen from the query with ${counted(d, FEATURES)}, the nearest ${input.noun[0]} is ${strong(formatPercent(ratio))} as far as the farthest. ${ratio < 0.25 ? 'It stands out from the rest.' : ratio < 0.5 ? 'It is no longer close.' : 'It hardly stands out.'}`,
        formula: ratioWorking(spread),
      };
    },

    add(stage, { input, run }) {
      const { d, correct, right, cells, filled, ratio } = stage;
      const earlier = run.result.find((other) => other.d === before(input, d))?.correct;
      const change =
        earlier === undefined || earlier === correct ? '' : `, ${correct > earlier ? 'up' : 'down'} from ${earlier}`;
      let why = say`Its gaps now help to choose the neighbours.`;
      if (d === 1) why = say`A neighbour need only be alike in that one way.`;
      else if (d > input.own) {
        why = say`Its gaps mean nothing, but they count too.`;
        if (d - before(input, d) > 1) why = say`Their gaps mean nothing, but they count too.`;
        if (troubleAt(stage) === 'cells') why = say`Only ${formatPercent(filled / cells)} of the cells hold anything.`;
        if (troubleAt(stage) === 'distances')
          why = say`The nearest ${input.noun[0]} is now ${formatPercent(ratio)} as far as the farthest.`;
      }
      const panel = panelAt(stage, input);
      let working = { line: 'score', formula: accuracyWorking(stage) };
      if (panel === 'cells') working = { line: panel, formula: cellsWorking(stage, input.bins) };
      if (panel === 'distances' && stage.farthest > 0) working = { line: panel, formula: ratioWorking(stage) };
      return {
        ...working,
        caption: say`${addition(input, d)} ${why} kNN gets ${strong(`${correct} of ${right.length}`, { link: 'accuracy' })} tests right${change}.`,
      };
    },

    weigh({ information, weights }, { input: { names, own } }) {
      const best = greatestIndex(information)!;
      if (information[best] === 0)
        return {
          line: 'weigh',
          caption: say`No feature on its own tells anything about the class, so all keep a weight of 1.`,
        };
      const shown = names.length > own ? own + greatestIndex(information.slice(own))! : leastIndex(information)!;
      const noise = names.length > own ? say`; no noise feature tops ${max(information.slice(own))!}` : '';
      return {
        line: 'weigh',
        caption: say`Weight each feature by what it tells about the class. Best is ${strong(names[best], { link: `feature:${best}` })}, with ${inBits(information[best])}${noise}.`,
        formula: tex`w_{${names[shown]}} = ${frac(term(information[shown], { link: `feature:${shown}` }), term(information[best], { link: `feature:${best}` }))} ${result(weights[shown])}`,
      };
    },

    weighted(skill, { run }) {
      const { correct } = run.result.at(-1)!;
      const change =
        skill.correct === correct ? 'as before' : `${skill.correct > correct ? 'up' : 'down'} from ${correct}`;
      return {
        line: 'weighted',
        caption: say`Multiply each gap by its weight, and the telling features choose the neighbours. kNN gets ${strong(`${skill.correct} of ${skill.right.length}`, { link: 'accuracy' })} right, ${change}.`,
        formula: accuracyWorking(skill),
      };
    },
  },

  results(frame) {
    const stages = frame.run.result;
    const rows = [...stages, { ...stages.at(-1)!, ...frame.latest('weighted')! }];
    const column = (name: string, key: 'd' | 'cells' | 'filled' | 'nearest' | 'farthest' | 'ratio' | 'accuracy') =>
      [name, rows.map((row) => row[key])] as const;
    return [
      column('features', 'd'),
      ['weighted', rows.map((_, row) => (row < stages.length ? 'no' : 'yes'))],
      column('cells', 'cells'),
      column('filled cells', 'filled'),
      column('nearest to the query', 'nearest'),
      column('farthest from the query', 'farthest'),
      column('nearest / farthest', 'ratio'),
      column('accuracy', 'accuracy'),
    ];
  },

  describe(frame) {
    const { d, cells, filled } = frame.latest('cells', 'add')!;
    const spread = frame.latest('distances', 'add', 'weighted');
    const skill = frame.latest('add', 'weighted');
    return say`With ${counted(d, FEATURES)}, the stored ${frame.input.noun[1]} fill ${filled} of ${cellCount(cells)} cells.${spread ? say` Drawn around the query with ${spread.d}, the nearest is ${spread.ratio} as far as the farthest.` : ''}${skill ? ` A line joins each test to its nearest neighbour, and with ${skill.d} the accuracy is ${formatPercent(skill.accuracy)}.` : ''}`;
  },
};
