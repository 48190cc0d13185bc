import { readFileSync } from 'node:fs';
import { seeded } from '#lib/math/random.ts';
import { expect, expectAccessible, openSimulation, test } from './fixtures.js';

/** By hand: k = 1 puts the centre at (2, 2), and the squared distances are 5, 1 and 10. */
const THREE_POINTS = 'x\ty\n0\t1\n1\t2\n5\t3';

function noise(rows, columns) {
  const random = seeded(1);
  const line = (cell) => Array.from({ length: columns }, cell).join();
  const lines = Array.from({ length: rows }, () => line(() => random.index(1000)));
  return {
    name: 'noise.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from([line((_, at) => `c${at}`), ...lines].join('\n')),
  };
}

async function openDialog(root) {
  await root.getByRole('button', { name: 'Your data' }).click();
  const dialog = root.getByRole('dialog');
  const press = (name) => dialog.getByRole('button', { name }).click();
  const cell = (row, name) => dialog.getByRole('textbox', { name: `Row ${row}, ${name}`, exact: true });
  return { dialog, press, cell, paste: dialog.getByRole('textbox', { name: 'Paste data' }) };
}
const picture = (root) => root.locator('[data-figure] > svg').first();

test('a pasted table runs, survives a reload and downloads with its results', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/k-means/#k=1');
  const { paste, press } = await openDialog(root);
  await paste.fill(THREE_POINTS);
  await expectAccessible(page);
  await press('Use data');
  await page.keyboard.press('End');
  await expect(picture(root)).toHaveAccessibleName(/^3 rows.*A at \(2, 2\).* is 16\./);
  await page.reload();
  await expect(picture(root)).toHaveAccessibleName(/^3 rows.* is 16\./);

  await openDialog(root);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Results')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('\ufeffx,y,cluster\r\n0,1,A\r\n1,2,A\r\n5,3,A\r\n');
});

test('a slip is named at once, stays in place, and is mended in the grid', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/k-means/');
  const { dialog, paste, press, cell } = await openDialog(root);
  const slipped = `${THREE_POINTS}\n4O\t4`;
  await paste.fill(slipped);
  await expect(dialog.getByRole('alert')).toContainText('Row 4 has “4O” for “x”');
  await press('Use data');
  await expect(dialog.getByRole('alert')).toBeFocused();
  await press('Close');
  await openDialog(root);
  await expect(paste).toHaveValue(slipped);

  await press('Go to the cell');
  for (const typed of ['40', '4', '7', '8']) {
    await page.keyboard.type(typed);
    await page.keyboard.press(typed === '4' ? 'ArrowDown' : 'Tab');
    if (typed === '4') await page.keyboard.press('ArrowLeft');
  }
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await expect(cell(5, 'y')).toHaveValue('8');
  await page.keyboard.press('Control+z');
  await expect(cell(5, 'y')).toHaveValue('');
  await press('Redo');
  await press('Use data');
  await expect(picture(root)).toHaveAccessibleName(/^5 rows/);
});

test('points are clicked onto an empty plane', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/k-means/');
  const { dialog, press, cell } = await openDialog(root);
  await press('Start empty');
  await press('Plane');
  const plane = dialog.locator('[data-points] > rect');
  const { width, height } = await plane.boundingBox();
  for (const [x, y] of [
    [2, 3],
    [8, 6],
    [5, 9],
  ]) {
    await plane.click({ position: { x: (x / 10) * width, y: (1 - y / 10) * height } });
  }
  await press('Undo');
  await expect(dialog.getByRole('alert')).toHaveText('With 2 rows, k can be at most 2.');
  await press('Redo');
  await press('Grid');
  await expect(cell(2, 'x')).toHaveValue('8');
  await expect(cell(2, 'y')).toHaveValue('6');
  await press('Use data');
  await expect(picture(root)).toHaveAccessibleName(/^3 rows/);
});

test('a table too large for the address runs in a worker and survives a reload', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/k-means/');
  const { dialog, press } = await openDialog(root);
  await dialog.locator('input[type=file]').setInputFiles(noise(20_000, 2));
  await Promise.all([page.waitForEvent('worker'), press('Use data')]);
  await expect(picture(root)).toHaveAccessibleName(/^20,000 rows/);
  await expect(page).toHaveURL(/kept=/);
  await page.reload();
  await expect(picture(root)).toHaveAccessibleName(/^20,000 rows/);

  await page.evaluate(() => (location.hash = 'k=2&kept=elsewhere'));
  await expect(root.getByRole('alert')).toContainText('not in this browser');
});

test('a large table follows “Open on its own”, however long storing it takes', async ({ page }) => {
  const root = await openSimulation(page, 'lessons/k-means/');
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const isStore = (await response.text()).includes('keep.worker');
    if (isStore) await new Promise((resume) => setTimeout(resume, 2000));
    await route.fulfill({ response });
  });
  const { dialog, press } = await openDialog(root);
  await dialog.locator('input[type=file]').setInputFiles(noise(20_000, 2));
  await press('Use data');
  await expect(picture(root)).toHaveAccessibleName(/^20,000 rows/);
  await page.getByRole('link', { name: 'Open on its own' }).first().click();
  await page.waitForURL(/simulations.*kept=/);
  await expect(picture(root)).toHaveAccessibleName(/^20,000 rows/);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a large file is read in a worker, and its layout can still be overruled', async ({ page }) => {
  const { dialog, press, cell } = await openDialog(await openSimulation(page, 'simulations/k-means/'));
  const file = noise(5000, 3);
  const lines = file.buffer.toString().split('\n');
  const choose = (buffer) => dialog.locator('input[type=file]').setInputFiles({ ...file, buffer });
  await Promise.all([page.waitForEvent('worker'), choose(Buffer.from(lines.with(4000, '1,oops,3').join('\n')))]);
  await expect(dialog.getByRole('alert')).toContainText('Row 4000 has “oops” for “c1”');
  await expect(cell(1, 'c2')).toHaveValue(lines[1].split(',')[2]);
  await dialog.getByRole('checkbox', { name: 'The first line is a header' }).click();
  await expect(dialog.getByText('5,001 rows, 3 columns')).toBeVisible();

  await choose(Buffer.from(`%PDF${lines}`));
  await expect(dialog.getByRole('alert')).toContainText('This is a PDF');
  await press('Undo');
  await expect(dialog.getByText('5,001 rows, 3 columns')).toBeVisible();
});

test('a long run shows progress and can be cancelled', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/k-means/#task=elbow&restarts=30');
  const before = await picture(root).getAttribute('aria-label');
  const { dialog, press } = await openDialog(root);
  await dialog.locator('input[type=file]').setInputFiles(noise(10_000, 8));
  await press('Use data');
  await expect(root.getByText(/so far/)).toBeVisible();
  await root.getByRole('button', { name: 'Cancel' }).click();
  await expect(root).toHaveAttribute('data-ready');
  await expect(picture(root)).toHaveAccessibleName(before);
  await expect(page).toHaveURL(/data=villages/);
});

test('a lesson’s figure takes a workbook or a classic, and keeps it over a reload', async ({ page }) => {
  const root = await openSimulation(page, 'lessons/k-means/');
  const { dialog, press, cell } = await openDialog(root);
  await dialog.locator('input[type=file]').setInputFiles('tests/data/files/garden.xlsx');
  await expect(cell(3, 'soil')).toHaveValue('Löss');
  await dialog.getByLabel('Classic datasets').selectOption('Iris');
  await expect(dialog).toContainText('Fisher (1936)');
  await dialog.getByLabel('Across').selectOption('sepalwidth');
  await press('Use data');
  await expect(picture(root)).toContainText('sepalwidth');
  await page.waitForFunction(() => sessionStorage.length > 0 && JSON.stringify(sessionStorage).includes('data=~'));
  await page.reload();
  await expect(picture(root)).toHaveAccessibleName(/^150 flowers/);
});
