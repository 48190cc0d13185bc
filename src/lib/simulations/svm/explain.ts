import { signOf, similarity } from '#lib/algorithms/svm/machine.ts';
import { namedCellsOf, rowName } from '#lib/data/table.ts';
import { className } from '#lib/narration/impurity.ts';
import { added, frac, result, signed, squared, term, tex } from '#lib/narration/tex.ts';
import { capitalised, counted, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { machineAt } from './model.ts';
import type { SvmFrame, SvmModel } from './model.ts';

const MAX_TERMS = 4;
const MOVES = ['move', 'moves'] as const;
const VECTORS = ['support vector', 'support vectors'] as const;

const emphasis = ({ input }: SvmFrame, row: number) => ({ tone: input.labels[row], link: `row:${row}` });

export function named(frame: SvmFrame, row: number, opens = false) {
  const { table } = frame.input;
  return strong(`${opens ? capitalised(table.noun[0]) : table.noun[0]} ${rowName(table, row)}`, emphasis(frame, row));
}

function scoreTerms(frame: SvmFrame, row: number) {
  const { input } = frame;
  const { weights, support, alphas } = frame.run.result;
  const point = input.points[row];
  if (weights) return weights.map((weight, feature) => tex`${signed(weight)} \cdot ${signed(point[feature])}`);
  return support.map((other) =>
    term(
      tex`${signed(signOf(input, other) * alphas[other])} \cdot ${similarity(input, input.points[other], point)}`,
      emphasis(frame, other),
    ),
  );
}

export const narration: Narration<SvmModel> = {
  pseudocode: () => ({
    loop: 'start with every α at 0; repeat',
    pair: '  pick a pair that is out of place',
    move: '  shift their α, within 0 to C',
    stop: 'until no pair is out of place',
    margin: 'measure the margin',
    score: 'score each row; find its slack',
    cost: 'add up the cost',
  }),

  segment: ({ kind }) => (['pair', 'move', 'moves'].includes(kind) ? 'optimise' : 'the result'),

  steps: {
    pair: ({ move, rows: [low, high], errors }, frame) => ({
      line: 'pair',
      caption:
        move === 1
          ? say`Every α is 0, so every score is 0. Start with ${named(frame, low)} and the nearest of the other class, ${named(frame, high)}.`
          : say`${named(frame, low, true)} scores too low compared with ${named(frame, high)}. An error E is a score minus its class, +1 or −1.`,
      formula: tex`\text{gap} = ${term(tex`E_j`, emphasis(frame, high))} - ${term(tex`E_i`, emphasis(frame, low))} = ${errors[1]} - ${signed(errors[0])} ${result(errors[1] - errors[0])}`,
    }),

    move: ({ move, rows: [low, high], errors, distance, amount, capped, machine }, frame) => {
      const [first, second] = [named(frame, low), named(frame, high)];
      const ideal = frac(errors[1] - errors[0], distance);
      const limited = [low, high].find((row) => [0, frame.input.cost].includes(machine.alphas[row])) ?? low;
      const limit =
        machine.alphas[limited] === 0 ? 'falls to 0: it no longer pushes' : 'reaches C: it may push no harder';
      return {
        line: 'move',
        caption: capped
          ? say`The pushes α of ${first} and ${second} change until that of ${named(frame, limited)} ${limit}.`
          : move === 1
            ? say`Begin with just ${first} and ${second}. Each gets a push α that puts it on an edge of the street between them.`
            : say`The pushes α of ${first} and ${second} change by just enough to put both on an edge of the street.`,
        formula: capped
          ? tex`\text{change} = \text{room left} ${result(amount)}`
          : tex`\text{change} = ${frac('gap', tex`\text{distance}^2`)} = ${ideal} ${result(amount)}`,
      };
    },

    moves: ({ count, machine }) => ({
      line: 'move',
      caption: say`After ${counted(count, MOVES)} more of the same kind, there ${machine.support.length === 1 ? 'is' : 'are'} ${counted(machine.support.length, VECTORS)}.`,
      formula: tex`\text{cost} ${result(machine.objective)}`,
    }),

    stop: ({ moves, converged, machine: { support, weights, bias } }, { input }) => ({
      line: 'stop',
      caption: converged
        ? say`No pair can improve it. It rests on ${strong(counted(support.length, VECTORS))}${support.length < input.points.length ? `; the other ${input.table.noun[1]} have α = 0 and no say` : `: every ${input.table.noun[0]} has a say`}.`
        : say`The optimiser ${strong('has not converged')} after ${counted(moves, MOVES)}, so this is not the best boundary. Scale the features, or lower C.`,
      formula:
        weights && weights.length <= MAX_TERMS
          ? tex`w = \textstyle\sum \alpha_i y_i x_i ${result(weights)}, \quad \allowbreak {b ${result(bias)}}`
          : tex`f(x) = \textstyle\sum \alpha_i y_i K(x_i, x) + b, \quad \allowbreak {b ${result(bias)}}`,
    }),

    margin: (_, { run }) => {
      const { weights, norm, margin } = run.result;
      if (margin === undefined) {
        return {
          line: 'margin',
          caption: say`The pushes cancel out, and every row gets the same score. There is ${strong('no boundary')}, and so no margin.`,
        };
      }
      const length = weights && weights.length <= 3 ? tex`\sqrt{${added(weights.map(squared))}}` : norm;
      return {
        line: 'margin',
        caption: weights
          ? say`Across the street the score climbs from −1 to +1, at a slope of |w|. Its width is the ${strong('margin')}.`
          : say`The ${strong('margin')} is measured in the kernel’s space, where the street is straight. On the map its width varies.`,
        formula: tex`\text{margin} = \frac{2}{|w|} = ${frac(2, length)} ${result(margin)}`,
      };
    },

    score: ({ row }, frame) => {
      const { scores, bias, weights } = frame.run.result;
      const verdict = Number(scores[row] > 0);
      return {
        line: 'score',
        caption: say`${weights ? 'Weights times features' : 'Signed pushes times similarities'}, plus the bias: ${named(frame, row)} ${verdict ? 'scores' : 'does not score'} above 0, so it is classed as ${className(frame.input.names, verdict)}.`,
        formula: tex`f = ${added([...scoreTerms(frame, row), signed(bias)], MAX_TERMS)} ${result(scores[row])}`,
      };
    },

    slack: ({ row }, frame) => {
      const { scores, slacks } = frame.run.result;
      return {
        line: 'score',
        caption: say`${named(frame, row, true)} is ${slacks[row] > 1 ? 'on the wrong side of the boundary' : 'inside the street'}. Its ${strong('slack')} is how far its score falls short of its own edge.`,
        formula: tex`\xi = 1 - y f = 1 - ${signed(signOf(frame.input, row))} \cdot ${signed(scores[row])} ${result(slacks[row])}`,
      };
    },

    cost: (_, frame) => {
      const { input, run } = frame;
      const { norm, totalSlack, slacks, errors, objective, margin } = run.result;
      const short = slacks.filter((slack) => slack > 0).length;
      const { noun } = input.table;
      const outcome =
        short === 0
          ? say`No ${noun[0]} is in the street, so there is no slack to pay for. The cost is the street’s narrowness alone.`
          : margin === undefined
            ? say`No boundary is worth its cost, so every ${noun[0]} is given the same class, and ${counted(errors, ['is', 'are'])} misclassified.`
            : say`Slack is paid for ${counted(short, noun)}, at C a unit; ${errors === 0 ? 'none is' : counted(errors, ['is', 'are'])} misclassified. The rest of the cost is the street’s narrowness.`;
      return {
        line: 'cost',
        caption: frame.latest('stop')!.converged
          ? outcome
          : say`This is not the least cost: the optimiser ${strong('has not converged')}. Scale the features, or lower C.`,
        formula: tex`\tfrac{1}{2}|w|^2 + C \textstyle\sum \xi = ${squared(norm)} / 2 + ${input.cost} \cdot ${totalSlack} ${result(objective)}`,
      };
    },
  },

  results({ input: { table, names }, run }) {
    const { alphas, scores, slacks } = run.result;
    return [
      ...namedCellsOf(table),
      ['alpha', [...alphas]],
      ['score', [...scores]],
      ['slack', [...slacks]],
      ['predicted', Array.from(scores, (score) => names[Number(score > 0)])],
    ];
  },

  describe(frame) {
    const { table, names, kernel } = frame.input;
    const machine = machineAt(frame);
    const rows = say`${counted(table.rowCount, table.noun)}, ${names[0]} or ${names[1]}, on a plane.`;
    if (machine?.margin === undefined) return say`${rows} There is no boundary.`;
    return say`${rows} A ${kernel === 'linear' ? 'straight' : 'curved'} street rests on ${counted(machine.support.length, VECTORS)}, with ${machine.errors} on the wrong side.`;
  },
};
