export const nextFrames = (page) =>
  page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));

export async function open({ browser, site }, id) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.goto(`${site}simulations/${id}/#grain=steps`);
  await page.locator('[data-ready]').waitFor();
  return page;
}

export async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (wanted) =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted).value;
  return { read, collect: () => session.send('HeapProfiler.collectGarbage') };
}
