import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median, range } from 'd3-array';
import { readSource } from '#lib/data/read/read.ts';
import { reviewDraft } from '#lib/data/read/review.ts';
import { seeded } from '#lib/math/random.ts';
import { cpuTime, ms } from './measure.js';
import { openBuiltSite } from './site.js';

const NEEDS = { features: 'numeric', target: 'class', maxFeatures: 500, maxRows: 100_000 };

/** Three blobs in four features, with their class. */
function csvOf(rows) {
  const random = seeded(1);
  const line = (row) => [
    ...range(4).map((feature) => random.normal(10 * ((row + feature) % 3), 2).toFixed(2)),
    'pqr'[row % 3],
  ];
  return ['a,b,c,d,kind', ...range(rows).map(line)].join('\n');
}

const read = (text) => {
  const { draft } = readSource({ text }, NEEDS);
  return [draft, reviewDraft(draft, NEEDS)];
};

function bytesHeld(make) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => (collect(), collect(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
  const before = used();
  const held = range(5).map(make);
  return (used() - before) / held.length;
}

/** From the drop until the frame after the new run is painted, pressing “Use data” at once. */
async function dropToFrame({ browser, site }, id, text) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site}simulations/${id}/`);
  await page.locator('[data-ready]').getByRole('button', { name: 'Your data' }).click();
  const time = await page.getByRole('button', { name: 'Use data' }).evaluate(async (use, csv) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([csv], 'blobs.csv'));
    const start = performance.now();
    use.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    use.click();
    const frame = () => new Promise(requestAnimationFrame);
    while (use.isConnected || !document.querySelector('[data-ready]')) {
      if (document.querySelector('[role=alert]')) throw new Error(document.querySelector('[role=alert]').textContent);
      await frame();
    }
    await frame();
    await frame();
    return performance.now() - start;
  }, text);
  await page.close();
  return time;
}

export default async function* () {
  const texts = [10_000, 100_000].map(csvOf);
  const [small, large] = texts.map((text) => bytesHeld(() => read(text)) / 1e6);
  yield {
    work: 'memory of a read CSV, 10,000 and 100,000 rows',
    ours: `${small.toFixed(1)} MB, ${large.toFixed(1)} MB`,
    result: `${(large / small).toFixed(1)}x`,
    target: 'about 10x',
    met: large / small < 15,
  };

  const tooLong = '1,2\n'.repeat(5e6);
  const refusing = cpuTime(() => attempt(tooLong), { rounds: 3 });
  yield { work: 'refuse 5,000,000 rows', ours: ms(refusing), target: '1000 ms', met: refusing < 1000 };

  const built = await openBuiltSite();
  for (const [id, size] of [
    ['k-means', 0],
    ['knn', 0],
    ['decision-tree', 0],
    ['k-means', 1],
  ]) {
    const times = [];
    while (times.length < 3) times.push(await dropToFrame(built, id, texts[size]));
    const target = 1000 * 10 ** size;
    const work = `${id}, drop to first frame, ${size ? '100,000' : '10,000'} rows`;
    yield { work, ours: ms(median(times)), target: `${target} ms`, met: median(times) <= target };
  }
  await built.close();
}

function attempt(text) {
  try {
    read(text);
  } catch (error) {
    if (!error.message.includes('100,000 rows')) throw error;
  }
}
