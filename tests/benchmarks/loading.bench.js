// Loads each lesson cold on a slow phone's processor and network. PEER_SITES names folders with built MLU-Explain articles.
import { setTimeout } from 'node:timers/promises';
import { median } from 'd3-array';
import { serveGzipped } from '#tests/support/serve.js';
import { builtFolders, openBuiltSite } from './site.js';

const NETWORK = { offline: false, latency: 562, downloadThroughput: 1_440_000 / 8, uploadThroughput: 675_000 / 8 };
const SLOWDOWN = 4;
/** MLU-Explain's median article, in milliseconds, unless some are measured in this run. */
const PEER = { paint: 3000, blocked: 850 };
const MAX_SHIFT = 0.02;
const [width, height] = (process.env.WINDOW ?? '1440x900').split('x').map(Number);
const LOADS = Number(process.env.LOADS ?? 3);
const UNFINISHED = '[data-simulation]:not([data-ready]), [data-layout=held]';

/** Runs in the page. */
function observe() {
  const vitals = (window.vitals = { paint: 0, blocked: 0, shift: 0 });
  const on = (type, add) =>
    new PerformanceObserver((list) => list.getEntries().forEach(add)).observe({ type, buffered: true });
  const painted = (time) => (vitals.paint = Math.max(vitals.paint, time));
  on('largest-contentful-paint', ({ startTime }) => painted(startTime));
  // A drawing never counts as the largest paint, so the first figure is timed too: by the frame after it is laid out.
  const figure = new MutationObserver(() => {
    if (document.querySelector('[data-figure]')?.dataset.layout !== 'done') return;
    figure.disconnect();
    requestAnimationFrame(() => painted(performance.now()));
  });
  figure.observe(document, { subtree: true, attributeFilter: ['data-layout'] });
  on('longtask', ({ duration }) => (vitals.blocked += duration - 50));
  on('layout-shift', ({ value }) => (vitals.shift += value));
}

async function loadOnce(browser, address) {
  const page = await browser.newPage({
    viewport: { width, height },
    serviceWorkers: 'block',
    ignoreHTTPSErrors: true,
  });
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(observe);
  await page.goto(address, { timeout: 120_000 });
  // Playwright's own waiting would inject a script, whose long task would be counted.
  const read = async (expression) =>
    (await devTools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  while (await read(`document.querySelector('${UNFINISHED}') !== null`)) await setTimeout(500);
  await setTimeout(1500);
  const vitals = await read('vitals');
  await page.close();
  if (vitals.paint === 0) throw new Error(`${address} painted nothing. Has it been built?`);
  return vitals;
}

/** Times are medians, since a busy machine inflates them. A shift that happens at all is a fault. */
function summarise(loads) {
  const all = (key) => loads.map((vitals) => vitals[key]);
  return { paint: median(all('paint')), blocked: median(all('blocked')), shift: Math.max(...all('shift')) };
}

const print = ({ paint, blocked, shift }) =>
  `paint ${(paint / 1000).toFixed(2)} s, blocked ${Math.round(blocked)} ms, shift ${shift.toFixed(3)}`;

export default async function* () {
  const { browser, close } = await openBuiltSite();
  const folders = process.env.PEER_SITES?.split(',') ?? [];
  const [ours, ...theirs] = await Promise.all(['build', ...folders].map((folder) => serveGzipped(folder)));
  const articles = folders.map((name, index) => ({ name, address: theirs[index].site, loads: [] }));
  const lessons = builtFolders('lessons').map((name) => ({ name, address: `${ours.site}lessons/${name}/`, loads: [] }));
  // In rounds, so that a busy minute spoils one load of a page and not all of them.
  for (let round = 0; round < LOADS; round++) {
    for (const { address, loads } of [...articles, ...lessons]) loads.push(await loadOnce(browser, address));
  }
  for (const server of [ours, ...theirs]) server.close();
  await close();

  for (const { name, loads } of articles) yield { work: `loading ${name}`, ours: '', result: print(summarise(loads)) };
  const typical = (key) => median(articles, ({ loads }) => summarise(loads)[key]) ?? PEER[key];
  const target = { paint: typical('paint') / 2, blocked: typical('blocked') / 4, shift: MAX_SHIFT };
  for (const { name, loads } of lessons) {
    const vitals = summarise(loads);
    const met = Object.keys(target).every((key) => vitals[key] <= target[key]);
    yield { work: `loading ${name}`, ours: print(vitals), target: print(target), met };
  }
}
