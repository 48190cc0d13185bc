import { readdirSync } from 'node:fs';
import { weigh } from '#tests/support/weight.js';
import { expect, expectAccessible, openSimulation, test } from './fixtures.js';

const slugs = readdirSync('content', { recursive: true }).flatMap((path) => /\d+-([\w-]+)\.md$/.exec(path)?.[1] ?? []);
const PHONE = { width: 390, height: 844 };
const overflowsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

for (const slug of slugs) {
  test(`lesson ${slug} is light, comes alive, is accessible and fits a phone`, async ({ page, baseURL }) => {
    const { untilReady } = await weigh(page, `${baseURL}lessons/${slug}/`);
    expect(untilReady).toBeLessThanOrEqual(160_000);
    await expect(page.locator('[data-simulation]:not([data-ready])')).toHaveCount(0);
    await expect(page.locator('main').getByRole('alert')).toHaveCount(0);
    await expectAccessible(page, { contrast: slug === 'k-means' });
    await page.setViewportSize(PHONE);
    await expect.poll(() => overflowsSideways(page)).toBe(false);
  });
}

for (const path of ['', 'simulations/', 'glossary/', 'conventions/']) {
  test(`/${path} is accessible in the dark and fits a phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize(PHONE);
    await page.goto(`./${path}`, { waitUntil: 'networkidle' });
    await expectAccessible(page);
    expect(await overflowsSideways(page)).toBe(false);
  });
}

test('cues and scrolling drive the figure until the reader takes over', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const root = await openSimulation(page, 'lessons/k-means/');
  const caption = root.locator('[data-caption]');
  const scrollTo = (name) => page.getByRole('heading', { name }).evaluate((heading) => heading.scrollIntoView());

  await scrollTo('Choose, move, repeat');
  const cue = page.getByRole('link', { name: 'each centre moves to the mean' });
  await cue.click();
  await expect(root).toHaveAttribute('data-step', '3');
  await expect(cue).toHaveAttribute('aria-current', 'step');

  await scrollTo('Why it has to stop');
  await expect(caption).toContainText('No home changes cluster');
  await expect(root).toBeInViewport({ ratio: 1 });

  await root.getByRole('button', { name: 'Previous step' }).click();
  await scrollTo('How many clusters?');
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
  await expect(root).toHaveAttribute('data-step', '9');
  await page.keyboard.press('PageDown');
  await expect(root).toHaveAttribute('data-step', '9');
});

test('on a phone, a cue brings the figure to its paragraph', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const root = await openSimulation(page, 'lessons/k-means/');
  await page.getByRole('link', { name: 'slices through both' }).click();
  await expect(root).toBeInViewport({ ratio: 0.99 });
  await expect(root.getByLabel('Example', { exact: true })).toHaveValue('rings');
});

test('an inline question names a slip, then accepts the answer and shows the working', async ({ page }) => {
  await openSimulation(page, 'lessons/k-means/');
  const form = page.locator('[data-exercise]', { hasText: 'How many km east' });
  for (const [answer, verdict] of [
    ['47/6', 'counts the old centre'],
    ['8,2', 'Right'],
  ]) {
    await form.getByLabel('Your answer').fill(answer);
    await form.getByRole('button', { name: 'Check' }).click();
    await expect(form.getByRole('status')).toContainText(verdict);
  }
  await expect(form.getByText('moves to the mean of its 5 homes')).toBeVisible();
});

test('a term shows its definition on focus and on hover', async ({ page }) => {
  await openSimulation(page, 'lessons/k-means/');
  await page.locator('.term', { hasText: 'centroid' }).focus();
  await expect(page.getByRole('tooltip')).toContainText('mean of a cluster’s points');
  await page.keyboard.press('Tab');
  await page.locator('.term', { hasText: 'elbow method' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('stops falling steeply');
});

for (const [viewport, canvas] of [
  [{ width: 1440, height: 900 }, 'wide'],
  [PHONE, 'narrow'],
]) {
  test(`with scripts off, the text and the ${canvas} first frame show`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false, viewport });
    await page.goto(`${baseURL}lessons/k-means/`);
    await expect(page.getByText('A courier can afford')).toBeVisible();
    await expect(page.locator('[data-figure] > svg:visible')).toHaveAttribute('data-canvas', canvas);
    await expect(page.locator('[data-formula] .katex-html')).toBeVisible();
    await page.close();
  });
}

test('the chosen theme lasts to the next page', async ({ page }) => {
  await openSimulation(page, './');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.getByRole('link', { name: 'Start the course' }).click();
  await page.waitForURL(/lessons/);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('search loads on first use, and goes to what it finds', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openSimulation(page, 'lessons/k-means/');
  expect(requests.join()).not.toContain('search.json');
  for (const key of ['Control+k', '/']) {
    await page.keyboard.press('Escape');
    await page.keyboard.press(key);
    await expect(page.getByRole('combobox', { name: 'Search the course' })).toBeFocused();
  }
  await page.keyboard.type('inertai');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('Sum of squared errors');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.waitForURL(/glossary\/#sum-of-squared-errors/);
});

test('a missing page leads back to the course', async ({ page, baseURL, faults }) => {
  await page.goto('lessons/no-such-lesson/');
  expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
  await page.getByRole('link', { name: 'Go to the course' }).click();
  await expect(page).toHaveURL(baseURL);
});
