import { readFileSync } from 'node:fs';
import { expect, expectAccessible, openSimulation, test } from './fixtures.js';

const KEY = 'stepthrough-progress';
const SAVED = 'tests/practice/saved/version-1.json';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function practise(page, path) {
  const root = await openSimulation(page, `simulations/${path}`);
  await press(root, 'Practise');
  const form = root.locator('form[data-question]');
  await expect(form).toBeVisible();
  return { root, form, status: form.getByRole('status') };
}

async function open(page, path = 'practice/') {
  await page.goto(path);
  await expect(page.locator('[data-ready]')).toBeVisible({ timeout: 60_000 });
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Misses every question of the test that is open. */
async function missAll(page, count) {
  for (let number = 1; number <= count; number++) {
    await expect(page.getByRole('heading', { name: `Question ${number} of` })).toBeVisible();
    await page.getByRole('button', { name: /^Show the (answer|working)$/ }).click();
    await page.getByRole('button', { name: /^(I missed it|Continue)$/ }).click();
  }
}

test.describe('Practise', () => {
  test('a centre is picked on the figure, and the step happens only then', async ({ page }) => {
    const { root, form, status } = await practise(page, 'k-means/#moment=by-hand&step=assign.1.3');
    const home = root.locator('[data-figure] path[data-link="row:3"]');
    const centre = (index) => root.locator(`[data-figure] g[data-link="centre:${index}"]`).first();
    await centre(0).click();
    await expect(form.getByRole('radio', { name: 'A' })).toBeChecked();
    await press(form, 'Check');
    await expect(status).toContainText('Hint.');
    await expect(home).toHaveAttribute('fill', 'var(--muted)');
    await expectAccessible(page);
    await centre(1).click();
    await press(form, 'Check');
    await expect(status).toContainText('Right.');
    await expect(home).toHaveAttribute('fill', 'var(--class-1)');
    await expectAccessible(page);
  });

  test('itemsets are struck out on the lattice, and picking one says nothing about it', async ({ page }) => {
    const { root, form } = await practise(page, 'apriori/#step=join.3');
    const boxes = form.getByRole('checkbox');
    const marks = root.locator('[data-figure] [data-option]');
    await expect(marks).toHaveCount(await boxes.count());
    for (const place of [0, 1, 0]) await marks.nth(place).click();
    await expect(form.getByRole('checkbox', { checked: true })).toHaveValue(
      await marks.nth(1).getAttribute('data-link'),
    );
    await expect(root.locator('[data-figure] > .picked')).toHaveCount(1);
  });

  test('a value is typed by keyboard alone, a slip is named, and closing returns to the same step', async ({
    page,
  }) => {
    const { root, form, status } = await practise(page, 'k-means/#moment=by-hand&step=move.1.1');
    const step = await root.getAttribute('data-step');
    const answer = async (text) => {
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    };
    await expect(root.getByRole('slider')).toHaveCount(0);
    await answer('41/8');
    await expect(status).toContainText('size of this cluster');
    expect(await root.ariaSnapshot()).not.toContain('8.2');
    await answer('8,2');
    await expect(status.locator('.katex')).toBeVisible();
    await expect(form.getByRole('button', { name: 'Fresh problem' })).toBeFocused();
    await page.keyboard.press('PageDown');
    await page.keyboard.press('Enter');
    await expect(root).toContainText('A fresh problem');
    await page.keyboard.press('Escape');
    await expect(root.getByRole('button', { name: 'Practise' })).toBeFocused();
    await expect(root).toHaveAttribute('data-step', step);

    await page.goto('./');
    await expect(page.locator('a[href*="lessons/k-means"] [data-progress]')).toContainText('1 missed');
  });
});

test.describe('Study', () => {
  test('each miss links to what teaches it, and is asked first on the next day', async ({ page, context }) => {
    await page.clock.setFixedTime(new Date(2030, 0, 1, 12));
    await open(page);
    await page.getByRole('checkbox', { name: 'k-means', exact: true }).check();
    await expectAccessible(page);
    await press(page, '5');
    await press(page, 'Start the test');
    await missAll(page, 5);
    const results = page.getByRole('region', { name: 'Results' });
    await expect(results.getByText('Comes back tomorrow')).toHaveCount(5);
    await expectAccessible(page);

    const other = await context.newPage();
    const hrefOf = (name) =>
      results
        .getByRole('link', { name })
        .first()
        .evaluate(({ href }) => href);
    await other.goto(await hrefOf(/^Read/));
    await expect(other.locator('h2:target')).toBeVisible();
    const root = await openSimulation(other, await hrefOf('Open this step'));
    await expect(root).not.toHaveAttribute('data-step', '1');
    await expect(root.getByRole('alert')).toHaveCount(0);
    await other.close();

    await page.clock.setFixedTime(new Date(2030, 0, 2, 8));
    await open(page);
    await expect(page.locator('[data-count="due"]')).toHaveText('5');
    await press(page, '5');
    await press(page, 'Start the test');
    await missAll(page, 5);
    expect(Object.values(JSON.parse(await stored(page)).reviews).map(({ length }) => length)).toEqual([2, 2, 2, 2, 2]);
  });

  test('a test can be of flashcards alone', async ({ page }) => {
    await open(page);
    for (const name of ['Flashcards', '5', 'Start the test']) await press(page, name);
    await missAll(page, 5);
    const asked = Object.keys(JSON.parse(await stored(page)).reviews);
    expect(asked.map((id) => id.split(':')[0])).toEqual(Array(5).fill('card'));
  });

  test('two tabs add to each other’s progress', async ({ page, context }) => {
    await open(page);
    const other = await context.newPage();
    const { form } = await practise(other, 'k-means/');
    await page.getByRole('checkbox', { name: 'k-means', exact: true }).check();
    await press(form, 'Show the working');
    await expect(page.locator('[data-count="missed"]')).toHaveText('1');
    expect(JSON.parse(await stored(page)).syllabus).toEqual(['k-means']);
  });

  test('progress loads from a file and saves to one, and a wrong file changes nothing', async ({ page }) => {
    await open(page);
    const chooser = page.locator('input[type="file"]');
    await chooser.setInputFiles(SAVED);
    await expect(page.getByRole('checkbox', { name: 'k-means', exact: true })).toBeChecked();
    await chooser.setInputFiles({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('[1]') });
    await expect(page.getByRole('alert')).toContainText('not Stepthrough progress');
    expect(JSON.parse(await downloaded(page, 'Save progress'))).toEqual(JSON.parse(readFileSync(SAVED, 'utf8')));
    expect(await downloaded(page, 'Flashcards for Anki')).toContain('\tWhat are the steps of k-means?\t');
  });

  test('damaged progress is reported and left alone, until the reader erases it', async ({ page }) => {
    await open(page);
    await page.evaluate((key) => localStorage.setItem(key, '{"form'), KEY);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('damaged');
    await press(page, 'Start the test');
    await missAll(page, 1);
    await press(page, 'End the test');
    await press(page, 'Back to your syllabus');
    expect(await stored(page)).toBe('{"form');
    expect(await downloaded(page, 'Save the unreadable copy')).toBe('{"form');
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Erase progress');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('practice works with storage blocked, and says so', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
    await open(page);
    await press(page, 'Start the test');
    await missAll(page, 2);
    await expect(page.getByRole('alert')).toContainText('blocked');
  });
});

test('worksheets print apart from their keys, and come back the same after a reload', async ({ page }) => {
  await open(page, 'practice/worksheets/');
  await press(page, 'Make the sheets');
  await expect(page.getByRole('alert')).toContainText('at least one topic');
  await press(page, 'Tick all');
  await page.getByLabel('Variants').fill('3');
  const seed = await page.getByRole('textbox', { name: 'Seed' }).inputValue();
  await expectAccessible(page);
  await press(page, 'Make the sheets');
  const sheets = page.locator('[data-sheet="questions"]');
  await expect(sheets).toHaveCount(3, { timeout: 60_000 });
  const texts = await sheets.allTextContents();
  expect(page.url() + (await page.title()) + (await page.locator('main').innerHTML())).not.toContain(seed);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('link')).toHaveCount(0);
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await press(page, 'Worked keys');
  await expect(page.locator('[data-sheet="key"]').last()).toContainText(seed);
  await expect(sheets).toHaveCount(0);
  await expect(page.locator('.katex-error')).toHaveCount(0);

  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue(seed);
  await press(page, 'Make the sheets');
  await expect(sheets).toHaveText(texts, { timeout: 60_000 });
});
