import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, openSimulation, test } from './fixtures.js';

const LESSON = 'lessons/k-means/';
const HEADING = 'How many clusters?';
const held = (page) => page.locator('[data-layout="held"]');

/** Opens the lesson as on a slow network: painted, with its scripts still to come. */
async function openUnscripted(page) {
  await page.route('**/*.js', () => {});
  await page.goto(LESSON, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  await expect(page.locator('.working').first()).toHaveAttribute('data-layout', 'done');
}

/** The blocks in the window that a reader cannot see. */
const blankInWindow = (page) =>
  page.locator('.scene > :not([data-show]), .player, [data-figure], .working').evaluateAll((parts) =>
    parts
      .filter((part) => {
        const { top, bottom } = part.getBoundingClientRect();
        const isDrawn = part.checkVisibility({ opacityProperty: true, contentVisibilityAuto: true });
        return top < innerHeight && bottom > 0 && !isDrawn;
      })
      .map((part) => part.outerHTML.slice(0, 80)),
  );

test('a lesson is not painted with half of its first figure', async ({ browser }) => {
  const html = readFileSync('build/lessons/k-means/index.html', 'utf8');
  const cut = html.indexOf('<div class="transport');
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const page = await browser.newPage();
  const arriving = page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
  const [, response] = await once(server, 'request');
  response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, cut));
  await arriving;
  const paints = () => page.evaluate(() => performance.getEntriesByType('paint').length);
  await expect.poll(() => page.evaluate(() => Boolean(document.querySelector('[data-caption]')))).toBe(true);
  await page.waitForTimeout(500);
  expect(await paints()).toBe(0);
  response.end(html.slice(cut));
  await expect.poll(paints).toBeGreaterThan(0);
  await page.close();
  server.close().closeAllConnections();
});

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
  { width: 1200, height: 2400 },
]) {
  test(`a window of ${viewport.width} × ${viewport.height} is filled before any script arrives`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openUnscripted(page);
    await expect.poll(() => blankInWindow(page), { timeout: 3000 }).toEqual([]);
    expect(await held(page).count()).toBeGreaterThan(0);
  });
}

for (const [action, act] of Object.entries({
  scrolling: (page) => page.mouse.wheel(0, 1500),
  'a key': (page) => page.keyboard.press('Control'),
  'a click': (page) => page.mouse.click(5, 400),
  'a larger window': (page) => page.setViewportSize({ width: 1440, height: 2000 }),
})) {
  test(`after ${action}, none of a lesson waits for its scripts`, async ({ page }) => {
    await openUnscripted(page);
    await act(page);
    await expect(held(page)).toHaveCount(0, { timeout: 3000 });
    await expect.poll(() => blankInWindow(page)).toEqual([]);
  });
}

test('a lesson whose scripts never arrive is shown all the same', async ({ page }) => {
  await openUnscripted(page);
  await expect(held(page)).toHaveCount(0);
});

test('a lesson that is still opening prints whole', async ({ page }) => {
  await openUnscripted(page);
  await page.emulateMedia({ media: 'print' });
  const heading = page.locator('h2', { hasText: HEADING });
  await expect(heading).toHaveCSS('opacity', '1');
  await expect(heading).toHaveCSS('content-visibility', 'visible');
});

test('left alone, a lesson is laid out to its end', async ({ page }) => {
  await openSimulation(page, LESSON);
  await expect(page.locator('.scene > :not([data-show], [data-layout="done"])')).toHaveCount(0);
  await expect(held(page)).toHaveCount(0);
});

test('a link to a heading far down a lesson arrives there and stays', async ({ page }) => {
  await openSimulation(page, `${LESSON}#how-many-clusters`);
  await expect(page.locator('[data-simulation]:not([data-ready])')).toHaveCount(0);
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('heading', { name: HEADING })).toBeInViewport();
});

test('a link to some words finds none of the lesson held back', async ({ page }) => {
  await page.goto(`${LESSON}#:~:text=How%20many%20clusters`);
  await expect(page.locator('[data-layout]')).toHaveCount(0);
});

test('a step taken while the picture is first drawn shows that step whole', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const marks = (root) => root.locator('svg[data-canvas]:visible *').count();
  const settled = await openSimulation(page, LESSON);
  await settled.getByRole('button', { name: 'Next step' }).click();
  await expect(settled).toHaveAttribute('data-step', '2');
  const expected = await marks(settled);

  await page.addInitScript(() => {
    // Every slice seems used up, so every group of marks waits its turn.
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + (skipped += 20);
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('svg[data-canvas][style*="none"]')) return;
      watcher.disconnect();
      document.querySelector('[aria-label="Next step"]').click();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  const hurried = await openSimulation(page, LESSON);
  await expect(hurried).toHaveAttribute('data-step', '2');
  await expect(hurried.locator('svg[data-canvas]')).toHaveCount(1);
  expect(await marks(hurried)).toBe(expected);
});
