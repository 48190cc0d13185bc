// Gives each simulation the most rows that it takes, and watches the page's thread and the tab's memory.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { greatest, max, median } from 'd3-array';
import { largestCsv } from './largest-table.js';
import { ms } from './measure.js';
import { meter, nextFrames, open } from './simulation-page.js';
import { builtFolders, openBuiltSite } from './site.js';

const TARGET = { taskMs: 100, megabytes: 500, seekRatio: 1.5 };
const FOLDER = mkdtempSync(join(tmpdir(), 'stepthrough-'));
const CSV_PATH = join(FOLDER, 'largest.csv');
const FAR_STEP = 10_000;
/** A shorter run says nothing about seeking. One between this and `FAR_STEP` is sought to its end. */
const LONG_RUN = 3000;

/** Returns the complaint, if the table does not run. */
async function loadTable(page, csv, mark = () => {}) {
  // From a real file: Playwright would unpack a buffer on the page's thread.
  writeFileSync(CSV_PATH, csv);
  await mark('reading');
  await page.locator('input[type=file]').setInputFiles(CSV_PATH);
  await page.locator('[aria-busy=false] strong:text-is("largest")').waitFor();
  await nextFrames(page);
  await mark('running');
  await page.locator('dialog .primary').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.locator('[data-ready]').waitFor();
  await page.waitForFunction(() => /[#&](data=~|kept=)/.test(location.hash));
  await nextFrames(page);
  return (await page.locator('[role=alert]').allTextContents())[0];
}

async function openDialog(page) {
  await page.locator('button:has-text("Your data")').click();
  await page.locator('dialog .primary').waitFor();
  await nextFrames(page);
}

const stepCount = async (page) => Number(await page.locator('[data-steps]').getAttribute('data-steps'));

async function seek(page, step) {
  await page.locator('[aria-label="Step"]').evaluate((timeline, value) => {
    timeline.value = value;
    timeline.dispatchEvent(new Event('input', { bubbles: true }));
    timeline.dispatchEvent(new Event('change', { bubbles: true }));
  }, step);
  await nextFrames(page);
}

/** The page's tasks during `work`, each with its thread's CPU time, which other programs cannot inflate, and its stage. */
async function traceTasks(browser, page, work) {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await work((stage) => page.evaluate((name) => void performance.mark(name, { detail: 'stage' }), stage));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const marks = traceEvents.filter(({ args }) => args?.data?.detail === '"stage"').sort((a, b) => a.ts - b.ts);
  const [{ pid, tid }] = marks;
  const tasks = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.tdur && event.ts > marks[0].ts)
    .map(({ ts, tdur }) => ({ time: tdur / 1000, stage: marks.findLast((mark) => mark.ts <= ts).name }));
  return { tasks, pid };
}

/** Linux only. It counts the tab's workers, and the browser's own code. */
const peakMegabytes = (pid) => readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1] / 1024;

async function largest(built, page, id, needs) {
  await openDialog(page);
  let complaint;
  const { tasks, pid } = await traceTasks(built.browser, page, async (mark) => {
    complaint = await loadTable(page, largestCsv(needs, Number(process.env.FEATURES) || undefined), mark);
    const steps = await stepCount(page);
    await mark('seeking');
    for (const step of [Math.ceil(steps / 2), steps, 1]) await seek(page, step);
  });
  const megabytes = peakMegabytes(pid);
  const longest = (stage) => max(tasks, (task) => (task.stage === stage ? task.time : 0)).toFixed(0);
  const { time } = greatest(tasks, (task) => task.time);
  return {
    work: `${id}, ${needs.maxRows.toLocaleString('en')} rows: longest task, peak memory`,
    ours: `${ms(time)}, ${megabytes.toFixed(0)} MB`,
    result: complaint ?? `read ${longest('reading')}, run ${longest('running')}, seek ${longest('seeking')}`,
    target: `${TARGET.taskMs} ms, ${TARGET.megabytes} MB`,
    met: !complaint && time <= TARGET.taskMs && megabytes <= TARGET.megabytes,
  };
}

/** Both steps are reached from the same one between them, and the time includes layout and painting. */
async function seekCost(page, id) {
  const farStep = Math.min(FAR_STEP, await stepCount(page));
  const { read } = await meter(page);
  const times = { 10: [], [farStep]: [] };
  for (let round = 0; round < 9; round++) {
    for (const step of [10, farStep]) {
      await seek(page, Math.ceil(farStep / 2));
      const before = await read('TaskDuration');
      await seek(page, step);
      times[step].push(1000 * ((await read('TaskDuration')) - before));
    }
  }
  const [near, far] = Object.values(times).map((some) => median(some));
  return {
    work: `${id}: seek to step 10 and to step ${farStep.toLocaleString('en')}`,
    ours: `${ms(near)}, ${ms(far)}`,
    result: `${(far / near).toFixed(2)}x`,
    target: `${TARGET.seekRatio}x`,
    met: far / near <= TARGET.seekRatio,
  };
}

export default async function* () {
  const built = await openBuiltSite();
  for (const id of builtFolders('simulations')) {
    const { model } = await import(`#lib/simulations/${id}/model.ts`);
    const needs = model.params.data?.needs;
    if (!needs) continue;
    const page = await open(built, id);
    yield await largest(built, page, id, needs);
    if ((await stepCount(page)) >= LONG_RUN) yield await seekCost(page, id);
    await page.close();
  }
  await built.close();
  rmSync(FOLDER, { recursive: true });
}
