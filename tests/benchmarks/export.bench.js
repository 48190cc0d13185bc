// From pressing the button to having the file, with the format's library still to load.
import { chooseRange, press, saved } from '#tests/browser/files.js';
import { openBuiltSite } from './site.js';

const STEPS = 30;
const TARGET_SECONDS = { PowerPoint: 5 };
const MAX_GROWTH = 15;

async function exported({ site, browser }, format, steps) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${site}simulations/k-means/#grain=steps&k=4&seed=2`, { waitUntil: 'networkidle' });
  await press(page, 'Export');
  await chooseRange(page, 1, steps);
  const start = performance.now();
  const { bytes } = await saved(page, format);
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return { seconds, megabytes: bytes.length / 1e6 };
}

export default async function* () {
  const built = await openBuiltSite();
  for (const format of ['PowerPoint', 'PDF', 'GIF']) {
    const few = await exported(built, format, STEPS);
    const many = await exported(built, format, 10 * STEPS);
    const target = TARGET_SECONDS[format];
    yield {
      work: `export ${STEPS} and ${10 * STEPS} steps to ${format}`,
      ours: `${few.seconds.toFixed(1)} s, ${many.seconds.toFixed(1)} s`,
      result: `${few.megabytes.toFixed(1)} MB, ${many.megabytes.toFixed(1)} MB`,
      target: `${target ? `${target} s, and ` : ''}about 10x`,
      met: few.seconds <= (target ?? Infinity) && many.seconds <= MAX_GROWTH * few.seconds,
    };
  }
  await built.close();
}
