// Loads each lesson cold on a slow phone's processor and network. PEER_SITES names folders with built MLU-Explain articles.
import { median } from 'd3-array';
import { serveGzipped } from '#tests/support/serve.js';
import { builtFolders, openBuiltSite } from './site.js';

const NETWORK = { offline: false, latency: 562, downloadThroughput: 1_440_000 / 8, uploadThroughput: 675_000 / 8 };
const SLOWDOWN = 4;
/** MLU-Explain's median article, in milliseconds, unless some are measured in this run. */
const PEER = { paint: 3000, blocked: 850 };
const MAX_SHIFT = 0.02;
const LOADS = 3;

/** Runs in the page. */
function observe() {
  const vitals = (window.vitals = { paint: 0, blocked: 0, shift: 0 });
  const on = (type, add) =>
    new PerformanceObserver((list) => list.getEntries().forEach(add)).observe({ type, buffered: true });
  on('largest-contentful-paint', ({ startTime }) => (vitals.paint = startTime));
  on('longtask', ({ duration }) => (vitals.blocked += duration - 50));
  on('layout-shift', ({ value }) => (vitals.shift += value));
}

async function loadOnce(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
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
  await page.waitForFunction(() => !document.querySelector('[data-simulation]:not([data-ready])'), null, {
    polling: 500,
  });
  await page.waitForTimeout(1500);
  const vitals = await page.evaluate('vitals');
  await page.close();
  return vitals;
}

/** Times are medians, since a busy machine inflates them. A shift that happens at all is a fault. */
async function load(browser, address) {
  const loads = [];
  while (loads.length < LOADS) loads.push(await loadOnce(browser, address));
  const all = (key) => loads.map((vitals) => vitals[key]);
  return { paint: median(all('paint')), blocked: median(all('blocked')), shift: Math.max(...all('shift')) };
}

const print = ({ paint, blocked, shift }) =>
  `paint ${(paint / 1000).toFixed(2)} s, blocked ${Math.round(blocked)} ms, shift ${shift.toFixed(3)}`;

export default async function* () {
  const { browser, close } = await openBuiltSite();
  const articles = [];
  for (const folder of process.env.PEER_SITES?.split(',') ?? []) {
    const served = await serveGzipped(folder);
    articles.push(await load(browser, served.site));
    served.close();
    yield { work: `loading ${folder}`, ours: '', result: print(articles.at(-1)) };
  }
  const typical = (key) => median(articles, (vitals) => vitals[key]) ?? PEER[key];
  const target = { paint: typical('paint') / 2, blocked: typical('blocked') / 4, shift: MAX_SHIFT };
  const ours = await serveGzipped('build');
  for (const slug of builtFolders('lessons')) {
    const vitals = await load(browser, `${ours.site}lessons/${slug}/`);
    const met = Object.keys(target).every((key) => vitals[key] <= target[key]);
    yield { work: `loading ${slug}`, ours: print(vitals), target: print(target), met };
  }
  ours.close();
  await close();
}
