import { gzipSync } from 'node:zlib';

/** Gzipped bytes of everything that a page has asked for by the time its first simulation responds, and after. */
export async function weigh(page, address) {
  const sizes = new Map();
  function record(response) {
    const size = (body) => (response.url().endsWith('.woff2') ? body.length : gzipSync(body).length);
    sizes.set(response.url(), response.body().then(size));
  }
  page.on('response', record);
  await page.addInitScript(() => {
    new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, {
      subtree: true,
      attributeFilter: ['data-ready'],
    });
  });
  await page.goto(address);
  await page.locator('[data-ready]').first().waitFor();
  await page.waitForFunction(() => !document.querySelector('[data-simulation]:not([data-ready]), [data-layout=held]'));
  await page.waitForTimeout(400);
  await page.waitForLoadState('networkidle');
  page.off('response', record);
  const early = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      // A font counts even if the page happened to respond before it was asked for, unless a script came first.
      .filter(({ startTime, name }) => startTime <= window.readyAt + (name.endsWith('.woff2') ? 50 : 0))
      .map(({ name }) => name),
  );
  const files = await Promise.all(
    [...sizes].map(async ([url, bytes]) => ({
      url,
      bytes: await bytes,
      early: url === address || early.includes(url),
    })),
  );
  const total = (wanted) => files.reduce((sum, file) => sum + (file.early === wanted ? file.bytes : 0), 0);
  return { files, untilReady: total(true), later: total(false) };
}
