import { expect, openSimulation, test } from './fixtures.js';

test('joint-entropy: editing the cells can remove the overlap', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/joint-entropy/#counts=3,2;2,2&step=mutual');
  await expect(root.locator('[data-caption]')).toContainText('must overlap');
  await root.getByRole('button', { name: 'One fewer for sunny and bike' }).click();
  await expect(root.locator('[data-caption]')).toContainText('no overlap');
  await root.getByRole('button', { name: 'One more for cloudy and bus' }).press('Enter');
  await expect(root.locator('[data-figure] > svg')).toHaveAttribute('aria-label', /holds 2, 2; 2, 3/);
});

test('curse-of-dimensionality: a tap or an arrow key picks another query', async ({ page }) => {
  const root = await openSimulation(page, 'simulations/curse-of-dimensionality/#panel=accuracy&step=add.10');
  const tests = root.getByRole('button', { name: /^The query/ });
  const picture = root.locator('[data-figure] > svg');
  for (const pick of [() => tests.click({ position: { x: 20, y: 20 } }), () => tests.press('ArrowRight')]) {
    const before = await picture.getAttribute('aria-label');
    await pick();
    await expect(picture).not.toHaveAttribute('aria-label', before);
  }
});

test('curse-of-dimensionality: a phone shows the panel that the caption is about, or the one tapped', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const root = await openSimulation(page, 'simulations/curse-of-dimensionality/#step=add.10');
  const picture = root.locator('[data-figure] > svg');
  await expect(picture).toContainText('the fullest of 81 sheets');
  await root.getByRole('button', { name: 'Show the panel: Accuracy' }).click();
  await expect(picture).toContainText('guessing');
  await expect(picture).not.toContainText('sheets');
});
