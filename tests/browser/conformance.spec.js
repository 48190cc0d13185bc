import { frameAt } from '#lib/simulation/running.ts';
import { idsUnderTest, samplePositions } from '#tests/support/simulations.js';
import { chooseRange, pdfPages, press, saved } from './files.js';
import { expect, expectAccessible, openSimulation, warmTest as test } from './fixtures.js';
import { layoutFaults, pictureOf } from './inspect.js';

/** Windows in which the simulation's page has the sizes of a lesson's figure, a slide and a phone. */
const WINDOWS = {
  narrow: { width: 390, height: 844 },
  slide: { width: 1280, height: 868 },
  wide: { width: 860, height: 865 },
};

/** Runs in the page. It lets nothing be painted between fragments, which would take most of the time. */
async function inspectEach(root, [fragments, inspector]) {
  const inspect = new Function(`return ${inspector}`)();
  const findings = [];
  for (const fragment of fragments) {
    History.prototype.replaceState.call(history, history.state, '', `#${fragment}`);
    dispatchEvent(new HashChangeEvent('hashchange'));
    for (let turn = 0; turn < 20; turn++) await undefined;
    while (!('ready' in root.dataset)) await new Promise((resume) => setTimeout(resume, 20));
    findings.push({ step: Number(root.dataset.step), steps: Number(root.dataset.steps), found: inspect(root) });
  }
  return findings;
}

/** Runs in the page. The stand-in is one of the system's fonts, which a bare machine lacks. */
const loadOwnFonts = () =>
  Promise.all([...document.fonts].filter(({ family }) => !family.includes('stand-in')).map((font) => font.load()));

const visit = (root, fragments, inspector) => root.evaluate(inspectEach, [fragments, String(inspector)]);

async function everyKindOfStepIsLegible(page, root, model) {
  const places = Object.keys(model.moments).flatMap((moment, order) => {
    const { run, position: opening } = frameAt(model, { moment });
    return [...new Set([opening, ...samplePositions(run, order === 0 ? 8 : 1)])].map((position) => ({
      fragment: `moment=${moment}&grain=steps&step=${run.steps[position].id}`,
      position,
    }));
  });
  const fragments = places.map(({ fragment }) => fragment);
  const faults = [];
  for (const [canvas, size] of Object.entries(WINDOWS)) {
    await page.setViewportSize(size);
    await expect(root.locator('[data-figure] > svg')).toHaveAttribute('data-canvas', canvas);
    const findings = await visit(root, fragments, layoutFaults);
    expect(findings.map(({ step }) => step)).toEqual(places.map(({ position }) => position + 1));
    faults.push(...findings.flatMap(({ found }, at) => found.map((fault) => `${canvas} ${fragments[at]}: ${fault}`)));
  }
  expect.soft(faults).toEqual([]);
}

async function steppingDrawsWhatJumpingDraws(page, root) {
  for (const [grain, far] of Object.entries({ steps: 9, phases: 6 })) {
    const at = (step) => `grain=${grain}&step=${step}`;
    const [{ steps }] = await visit(root, [at(1)], () => {});
    const target = Math.min(steps, far);
    const [jumped] = await visit(root, [at(target), at(1)], pictureOf);
    for (let step = 1; step < target; step++) await page.keyboard.press('PageDown');
    await expect(root).toHaveAttribute('data-step', String(target));
    await expect.poll(() => root.evaluate(pictureOf), { intervals: [150] }).toEqual(jumped.found);
  }
}

async function lastPhaseExportsAsTextAndVectors(page, root) {
  const [{ steps: last }] = await visit(root, ['grain=phases&step=last'], () => {});
  await press(page, 'Export');
  await chooseRange(page, last, last);
  const letters = (text) => text.replace(/\s/g, '');
  const [onlyPage] = await pdfPages((await saved(page, 'PDF')).bytes);
  expect(letters(onlyPage)).toContain(letters(await root.locator('[data-caption]').textContent()));
  expect(String((await saved(page, 'SVG')).bytes)).not.toMatch(/var\(|foreignObject/);
  await page.keyboard.press('Escape');
}

async function practiseAsksFromAFreshProblem(root) {
  await visit(root, ['step=1'], () => {});
  await press(root, 'Practise');
  const form = root.locator('form[data-question]');
  await press(form, 'Show the working');
  await expect(form.getByRole('status')).toContainText('The answer is');
  await press(form, 'Fresh problem');
  await expect(root.locator('[data-figure] > svg')).toBeVisible();
  await expect(root.locator('[data-formula], [role="alert"]')).toHaveCount(0);
}

for (const id of idsUnderTest) {
  test(`${id} is legible, steps truly, is accessible, exports and asks`, async ({ page }) => {
    const { model } = await import(`#lib/simulations/${id}/model.ts`);
    const root = await openSimulation(page, `simulations/${id}/`);
    await page.waitForLoadState('networkidle');
    await page.evaluate(loadOwnFonts);
    await test.step('legible', () => everyKindOfStepIsLegible(page, root, model));
    await test.step('steps', () => steppingDrawsWhatJumpingDraws(page, root));
    await press(root, 'Settings');
    await test.step('accessible', () => expectAccessible(page, { contrast: false }));
    // From the source, the tools' libraries would take longer to prepare than all the rest.
    if (process.env.SIMULATIONS) return;
    await press(root, 'Settings');
    await test.step('exports', () => lastPhaseExportsAsTextAndVectors(page, root));
    await test.step('asks', () => practiseAsksFromAFreshProblem(root));
  });
}
