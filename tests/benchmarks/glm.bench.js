import { range } from 'd3-array';
import { seeded } from '#lib/math/random.ts';
import { runModel } from '#lib/simulation/running.ts';
import { momentSettings, withChanges } from '#lib/simulation/settings.ts';
import { model as aic } from '#lib/simulations/aic/model.ts';
import { model as glm } from '#lib/simulations/glm/model.ts';
import { model as logistic } from '#lib/simulations/logistic-regression/model.ts';
import { tableOf } from '#tests/support/tables.js';
import { cpuTime, ms } from './measure.js';

function noisy(rows, features, classes) {
  const random = seeded('glm');
  const columns = range(features).map(() => range(rows).map(() => random.next()));
  const y = columns[0].map((value) => `c${Math.floor(((value + 2 * random.next()) / 3) * classes)}`);
  return tableOf({ ...Object.fromEntries(columns.map((values, at) => [`x${at}`, values])), y }, 'y');
}

export default function* () {
  for (const [work, model, changes, target] of [
    ['logistic-regression, the lesson’s table', logistic, {}, 8],
    ['logistic-regression, 10,000 rows of 2', logistic, { data: noisy(10_000, 2, 2) }, 10_000],
    ['logistic-regression, 10,000 rows of 30', logistic, { data: noisy(10_000, 30, 2) }, 10_000],
    [
      'logistic-regression, the same by gradient',
      logistic,
      { data: noisy(10_000, 30, 2), method: 'gradient', limit: 200 },
      10_000,
    ],
    ['glm, the lesson’s table', glm, {}, 8],
    ['glm, 10,000 rows of 14, six classes', glm, { data: noisy(10_000, 14, 6) }, 10_000],
    ['aic, 5,000 rows of 12', aic, { data: noisy(5000, 12, 2), terms: 12 }, 10_000],
    ['aic, the same with six classes', aic, { data: noisy(5000, 12, 6), terms: 12 }, 10_000],
  ]) {
    const params = withChanges(model, momentSettings(model).params, changes);
    const time = cpuTime(() => runModel(model, params), { rounds: target > 8 ? 1 : 30 });
    yield { work, ours: ms(time), target: ms(target), met: time <= target };
  }
}
