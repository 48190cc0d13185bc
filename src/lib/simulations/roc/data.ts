import { range } from 'd3-array';
import { makeTable, nominalColumn, numericColumn } from '#lib/data/table.ts';
import type { Table } from '#lib/data/table.ts';
import { clamp, roundTo } from '#lib/math/compare.ts';
import { seeded } from '#lib/math/random.ts';

const levels = ['real', 'spam'];

export function scoredEmails(scores: number[], isSpam: boolean[], about: Partial<Table> = {}): Table {
  const classes = isSpam.map((spam) => levels[Number(spam)]);
  return makeTable([numericColumn('score', scores), nominalColumn('actual', classes, { role: 'target', levels })], {
    noun: ['email', 'emails'],
    ...about,
  });
}

export const tiedScores = scoredEmails([0.8, 0.5, 0.5, 0.2], [true, true, false, false], {
  id: 'tied-scores',
  title: 'Four emails, with a tie',
});

const random = seeded('dice');

/** Every score is drawn at random, with no regard to the class. */
export const randomScores = scoredEmails(
  range(400).map(() => random.index(100) / 100),
  range(400).map((row) => row % 5 < 2),
  { id: 'random-scores', title: 'Random scores' },
);

export const partedScores = scoredEmails(
  [0.95, 0.86, 0.78, 0.69, 0.6, 0.46, 0.39, 0.31, 0.22, 0.14, 0.06],
  range(11).map((row) => row < 5),
  { id: 'parted-scores', title: 'A perfect ranking' },
);

const [PATIENTS, ILL] = [1000, 20];
const markers = seeded('markers');
const states = range(PATIENTS).map((row) => (row < ILL ? 'ill' : 'well'));

/** Made up. The score is a good one, but the disease is rare. */
export const rareDisease = makeTable(
  [
    numericColumn(
      'score',
      states.map((state) => clamp(roundTo(markers.normal(state === 'ill' ? 0.66 : 0.36, 0.13), 2), 0, 1)),
    ),
    nominalColumn('actual', states, { role: 'target', levels: ['well', 'ill'] }),
  ],
  { id: 'rare-disease', title: 'A rare disease', noun: ['patient', 'patients'] },
);
