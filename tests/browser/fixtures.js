import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Every test fails on a console error, an uncaught exception, or a request to any host but this machine. */
export const test = base.extend({
  faults: [
    async ({ page }, use) => {
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname)) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test of each simulation: the browser keeps its compiled scripts from one test to the next. */
export const warmTest = test.extend({
  warmContext: [
    async ({ browser }, use, { project }) => {
      const { baseURL, serviceWorkers } = project.use;
      await use(await browser.newContext({ baseURL, serviceWorkers, viewport: { width: 860, height: 865 } }));
    },
    { scope: 'worker' },
  ],
  page: async ({ warmContext }, use) => {
    const page = await warmContext.newPage();
    await use(page);
    await page.close();
  },
});

/** Opens a page, and returns its first simulation once that responds and the page is laid out. */
export async function openSimulation(page, path) {
  await page.goto(path);
  const root = page.locator('[data-simulation]').first();
  await expect(root).toHaveAttribute('data-ready', { timeout: 60_000 });
  await expect(page.locator('[data-layout="held"]')).toHaveCount(0);
  return root;
}

/** Contrast takes most of the time, and is the same on pages that share their styles. */
export async function expectAccessible(page, { contrast = true } = {}) {
  const axe = new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode(page.frames().length === 1);
  const { violations } = await axe.disableRules(contrast ? [] : ['color-contrast']).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
}

export async function dragAcross(page, handle, distance) {
  const { x, y, width } = await handle.locator('[data-focus-ring]').boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + distance, y + width / 2, { steps: 4 });
  await page.mouse.up();
}
