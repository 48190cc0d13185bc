import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { predictorsAt } from '#lib/algorithms/glm/likelihood.ts';
import { scaled } from '#lib/math/scaling.ts';
import { frameAt } from '#lib/simulation/running.ts';
import { momentSettings, withChanges } from '#lib/simulation/settings.ts';
import simulation from '#lib/simulations/aic/index.ts';
import { captionOf, frameWith } from '#tests/support/frames.js';
import { tableOf } from '#tests/support/tables.js';

const at = (entries) => frameAt(simulation.model, entries);
const on = (cells, changes, step) => frameWith(simulation, { data: tableOf(cells, 'y'), ...changes }, step);
const scores = ({ run }) => run.result.map(({ score }) => +score.toFixed(3));

test('the scores are those of R’s AIC and BIC', () => {
  expect(scores(at({}))).toEqual([112.878, 113.833, 104.196, 106.195, 107.016, 108.677, 108.69]);
  expect(scores(at({ criterion: 'bic' }))[2]).toBe(107.853);
});

test('past the square the likelihood still rises, by too little, and the parabola wins', () => {
  const frame = at({ moment: 'turning' });
  for (const { model, before } of frame.all('score').slice(3)) {
    expect(model.logLikelihood).toBeGreaterThan(before.logLikelihood);
    expect(model.score).toBeGreaterThan(before.score);
  }
  expect(frame.end.step.best).toEqual([2]);
});

test('six powers have a second peak near half past six', () => {
  const { input, step } = at({ moment: 'turning' });
  const [early, peak, late] = [18, 18.5, 19].map((hour) => {
    const powers = range(1, 7).map((power) => scaled(hour, input.curve.scaling) ** power);
    return predictorsAt(step.model.fit.coefficients, powers)[0];
  });
  expect(peak).toBeGreaterThan(Math.max(early, late));
});

test('forward selection finds the three real features and the gulls, in the order of R’s step', () => {
  const { step, input } = at({ moment: 'features' });
  const chosen = step.models[step.best[0]].terms.map((term) => input.names[term]);
  expect(chosen).toEqual(['wave height', 'temperature', 'gulls seen', 'weekend']);
});

test('the variance counts as in R, or does not as in statsmodels', () => {
  const line = (variance) => scores(on({ x: [1, 2, 3, 4], y: [2, 4, 5, 9] }, { family: 'gaussian', variance }))[1];
  expect([line(true), line(false)]).toEqual([14.157, 12.157]);
});

test('the largest table that it asks for is accepted, with the most classes and terms', () => {
  const { model } = simulation;
  const { maxRows, maxFeatures } = model.params.data.needs;
  const columns = range(maxFeatures).map((at) => [`x${at}`, range(maxRows).map((row) => row % (at + 7))]);
  const data = tableOf({ ...Object.fromEntries(columns), y: range(maxRows).map((row) => `c${row % 6}`) }, 'y');
  const { problem, terms } = model.prepare(withChanges(model, momentSettings(model).params, { data, terms: 12 }));
  expect([problem.y.length, terms.length, problem.classCount]).toEqual([5000, 12, 6]);
});

test.each([
  [{ x: [1, 2, 4, 5], y: [0, 0, 1, 1] }, 'skip.1', 'no finite slope'],
  [{ x: [1, 1, 2, 2], y: [1, 2, 4, 5] }, 'skip.2', 'collinear'],
  [{ x: [1, 2, 3, 4], y: [1.5, 4.5, 9.5, 16.5] }, 'skip.2', 'fitted exactly'],
])('a model with no honest score is left out, with the reason: %j', (cells, step, reason) => {
  const frame = on(cells, {}, step);
  expect(captionOf(simulation, frame)).toContain(reason);
  expect(scores(frame).every(Number.isFinite)).toBe(true);
});
