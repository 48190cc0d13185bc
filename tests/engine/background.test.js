import { range } from 'd3-array';
import { expect, test, vi } from 'vitest';
import { InputError } from '#lib/math/input-error.ts';
import { noteRunTime, runInSlices } from '#lib/player/background.ts';
import { Playback } from '#lib/player/playback.svelte.ts';
import { runModel } from '#lib/simulation/running.ts';
import kMeans from '#lib/simulations/k-means/index.ts';
import { tableOf } from '#tests/support/tables.js';

const large = tableOf({ x: range(12_000).map((row) => row % 97), y: range(12_000).map((row) => row % 89) });

/** A playback whose long runs wait until the test finishes them. */
function held() {
  const jobs = [];
  const playback = new Playback(kMeans);
  playback.background = (id, params, signal, onprogress) =>
    new Promise((resolve, reject) => {
      jobs.push({ signal, onprogress, reject, finish: () => resolve(runModel(kMeans.model, params)) });
    });
  return { playback, jobs };
}
const settled = () => new Promise(setImmediate);

test('a small run is finished at once', () => {
  const { playback, jobs } = held();
  playback.change({ k: 2 });
  expect([jobs.length, playback.progress, playback.run.input.k]).toEqual([0, undefined, 2]);
});

test('a middling table runs on the page only after it has run quickly in the background', () => {
  const middling = (rows) => tableOf({ x: range(rows).map((row) => row % 2), y: range(rows).map((row) => row % 3) });
  const goesToBackground = (milliseconds, rows) => {
    const { playback, jobs } = held();
    noteRunTime(kMeans.id, { data: middling(1000) }, milliseconds);
    playback.change({ data: middling(rows) });
    return jobs.length === 1;
  };
  vi.useFakeTimers({ toFake: ['performance'] });
  const verdicts = [goesToBackground(5, 1001), goesToBackground(5, 5000), goesToBackground(900, 1001)];
  vi.useRealTimers();
  expect(verdicts).toEqual([false, true, true]);
});

test('a large run reports progress, then shows the step that was asked for', async () => {
  const { playback, jobs } = held();
  const before = playback.run;
  playback.change({ data: large }, 'move.1');
  jobs[0].onprogress(7);
  expect([playback.progress, playback.settings.step]).toEqual([7, 'move.1']);
  expect(playback.run).toBe(before);
  jobs[0].finish();
  await settled();
  expect([playback.progress, playback.frame.step.id]).toEqual([undefined, 'move.1']);
  expect(playback.run.input.table.rowCount).toBe(12_000);
});

test('a later change stops an earlier run, and cancelling goes back to before both', async () => {
  const { playback, jobs } = held();
  const { params, run } = playback;
  playback.change({ data: large });
  playback.change({ k: 2 });
  expect(jobs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  playback.cancel();
  for (const job of jobs) job.finish();
  await settled();
  expect(playback.params).toBe(params);
  expect(playback.run).toBe(run);
  expect(playback.progress).toBeUndefined();
});

test('a refusal in the background is shown, and the settings stay', async () => {
  const { playback, jobs } = held();
  playback.change({ data: large });
  jobs[0].reject(new InputError('Raise the support.'));
  await settled();
  expect([playback.failure, playback.progress]).toEqual(['Raise the support.', undefined]);
  expect(playback.params.data).toBe(large);
});

test('a run in slices lets other tasks in, and has the steps of a run in one go', async () => {
  const { params, run } = new Playback(kMeans);
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  let finished = false;
  const running = runInSlices(kMeans, params).finally(() => (finished = true));
  await settled();
  expect(finished).toBe(false);
  expect((await running).steps).toEqual(run.steps);
  clock.mockRestore();
});
