import { assignToMedoids } from '#lib/algorithms/clustering/medoids.ts';
import { namedCellsOf, rowName } from '#lib/data/table.ts';
import { coloured, letter, named } from '#lib/narration/centres.ts';
import { added, result, tex } from '#lib/narration/tex.ts';
import { capitalised, counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import type { KMedoidsFrame, KMedoidsModel } from './model.ts';

/** With more rows than this, the cost is added up by cluster. */
const MAX_TERMS = 8;

export const rowWords = ({ input: { table } }: KMedoidsFrame, row: number, noun = table.noun[0]) =>
  strong(`${noun} ${rowName(table, row)}`, { link: `row:${row}` });

const subject = (frame: KMedoidsFrame, row: number) => rowWords(frame, row, capitalised(frame.input.table.noun[0]));

function costFormula({ input, step: { medoids, cost } }: KMedoidsFrame) {
  const { nearest, clusters, totals } = assignToMedoids(input, medoids);
  const byRow = nearest.length <= MAX_TERMS || medoids.length === 1;
  const terms = byRow ? Array.from(nearest, (gap, row) => coloured(gap, clusters[row])) : totals.map(coloured);
  const most = nearest.length <= MAX_TERMS && nearest.every(Number.isInteger) ? MAX_TERMS : cost < 1000 ? 6 : 4;
  return tex`\text{cost} = ${added(terms, most)} ${result(cost)}`;
}

const tieRule = (tied: boolean) => (tied ? ' Another ties with it; the first is taken.' : '');

const versus = (change: number) =>
  change === 0 ? say`changes nothing` : change < 0 ? say`saves ${strong(-change)}` : say`costs ${change} more`;

export const narration: Narration<KMedoidsModel> = {
  pseudocode: ({ method, start }) => ({
    build: start.length > 0 ? 'start with k medoids' : 'add the best medoid, k times',
    loop: 'repeat',
    ...(method === 'swap'
      ? { try: '  price every swap', swap: '  make the cheapest' }
      : { try: '  assign points to the nearest', swap: '  re-pick each cluster’s medoid' }),
    stop: 'until the cost cannot fall',
    compare: 'compare with k-means',
  }),

  segment(step) {
    if (step.kind === 'start' || step.kind === 'compare') return step.kind;
    return step.id.startsWith('build') ? 'build' : `round ${step.round}`;
  },

  steps: {
    start: ({ medoids }, frame) => ({
      line: 'build',
      caption: say`Start from ${listed(
        medoids.map((row) => rowWords(frame, row)),
        3,
      )}. The cost adds up every ${frame.input.table.noun[0]}’s distance to its nearest medoid.`,
      formula: costFormula(frame),
    }),

    try: ({ row, slot, change, search: { medoids } }, frame) => {
      const out = medoids.at(slot);
      let caption = say`Suppose that ${rowWords(frame, row)} were the only medoid. The cost is its distance to everyone, added up.`;
      if (out !== undefined) {
        caption = say`Try ${rowWords(frame, row)} as ${named(slot)}, in place of ${rowWords(frame, out)}. Once everyone has gone to the nearest medoid, that ${versus(change)}.`;
      } else if (slot > 0) {
        caption = say`Try adding ${rowWords(frame, row)} as ${named(slot)}. It takes whoever is nearer to it, and that ${versus(change)}.`;
      }
      return { line: out === undefined ? 'build' : 'try', caption, formula: costFormula(frame) };
    },

    build: ({ row, slot, change, tied }, frame) => ({
      line: 'build',
      caption:
        slot === 0
          ? say`${subject(frame, row)} has the least total distance to all the others, so it is the first medoid, ${named(0)}.${tieRule(tied)}`
          : say`${subject(frame, row)} becomes ${named(slot)}. That ${versus(change)}, and no other addition does better.${tieRule(tied)}`,
      formula: costFormula(frame),
    }),

    swap: ({ row, slot, change, tied, search }, frame) => ({
      line: 'swap',
      caption: say`The best swap moves ${named(slot)} from ${rowWords(frame, search.medoids[slot])} to ${rowWords(frame, row)}, and ${versus(change)}.${tieRule(tied)}`,
      formula: costFormula(frame),
    }),

    recentre: ({ moved }, frame) => ({
      line: 'swap',
      caption: say`${listed(moved.map(named), 8)} ${moved.length > 1 ? 'each move' : 'moves'} to the member with the least total distance to its own cluster. Then everyone chooses again.`,
      formula: costFormula(frame),
    }),

    stop: ({ silhouette, medoids }, frame) => ({
      line: 'stop',
      caption: say`${
        frame.input.method === 'swap'
          ? say`${strong('No swap lowers the cost')}, so PAM stops.`
          : say`${strong('Each medoid is the best of its own cluster')}, so alternating stops. It never looks further.`
      }${medoids.length > 1 ? say` The mean silhouette is ${silhouette}.` : ''}`,
      formula: costFormula(frame),
    }),

    compare: ({ slot, gap, medoids }, frame) => ({
      line: 'compare',
      caption:
        gap > 0
          ? say`Started on the medoids, k-means moves ${named(slot)} furthest. A mean follows every member, while the medoid stays on ${rowWords(frame, medoids[slot])}.`
          : say`Started on the medoids, k-means has nowhere to go: each medoid is also the mean of its cluster.`,
      formula: tex`d(\text{medoid}, \text{mean}) ${result(gap)}`,
    }),
  },

  results({ input, run }) {
    const { found, means } = run.result;
    return [
      ...namedCellsOf(input.table),
      ['cluster', Array.from(found.clusters, letter)],
      ['is medoid', Array.from(found.clusters, (slot, row) => (found.medoids[slot] === row ? 'yes' : 'no'))],
      ['distance to medoid', [...found.nearest]],
      ['silhouette', found.silhouettes],
      ['k-means cluster', Array.from(means.clusters, letter)],
    ];
  },

  describe(frame) {
    const { table } = frame.input;
    const { medoids, cost } = frame.step;
    const places = medoids.map((row, slot) => say`${letter(slot)} on ${rowWords(frame, row)}`);
    return say`${counted(table.rowCount, table.noun)}, each joined to its nearest medoid: ${listed(places, 8)}. The cost is ${cost}. ${frame.step.kind === 'compare' ? 'Beside them, crosses mark where k-means puts its centres.' : 'Bars rank the candidates by cost.'}`;
  },
};
