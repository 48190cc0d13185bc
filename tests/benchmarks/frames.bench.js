// Gives each simulation a stream of steps, scrubs and drags, and counts the frames that the browser manages.
import { builtFolders, openBuiltSite } from './site.js';

const FRAMES = 90;
/** 60 frames a second, less one frame of the 90 for the clock's rounding. */
const TARGET = 59;

/** Runs in the page. */
async function drive({ action, frames }) {
  const root = document.querySelector('[data-simulation]');
  const timeline = root.querySelector('[aria-label="Step"]');
  const seek = (step) => {
    timeline.value = step;
    timeline.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const actions = {
    scrub: (frame) => seek(1 + ((frame * Math.ceil(timeline.max / frames)) % timeline.max)),
    // Often enough that the marks are always travelling.
    step(frame) {
      if (frame % 15 > 0) return;
      if (timeline.value === timeline.max) seek(1);
      root.querySelector('[aria-label="Next step"]').click();
    },
    drag(frame) {
      const { x, y } = window.grabbed;
      const turn = frame / 6;
      const at = { clientX: x + 40 * Math.sin(turn), clientY: y + 40 * (Math.cos(turn) - 1) };
      const held = document.querySelector('[data-held]');
      held.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerId: 1, bubbles: true }));
    },
  };
  const nextFrame = () => new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 15; frame++) await nextFrame().then(() => actions[action](frame));
  const start = await nextFrame();
  let end;
  for (let frame = 0; frame < frames; frame++) {
    actions[action](frame);
    end = await nextFrame();
  }
  return (frames * 1000) / (end - start);
}

/** Presses the real mouse on a point, or else on a handle. */
async function takeHold(page) {
  const candidates = [page.locator('[data-points] [data-link^="row:"]'), page.locator('[data-handle]')];
  const counts = await Promise.all(candidates.map((candidate) => candidate.count()));
  const thing = candidates.find((_, index) => counts[index] > 0)?.first();
  if (!thing) return false;
  const { x, y, width, height } = await thing.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2 };
  await page.mouse.move(at.x, at.y);
  await page.mouse.down();
  return page.evaluate((grabbed) => {
    window.grabbed = grabbed;
    return document
      .elementFromPoint(grabbed.x, grabbed.y)
      .closest('[data-points], [data-handle]')
      ?.toggleAttribute('data-held');
  }, at);
}

export default async function* () {
  const { site, browser, close } = await openBuiltSite();
  for (const id of builtFolders('simulations')) {
    // Saving the page for offline use happens once, and would land in whichever measurement followed a pause.
    const page = await browser.newPage({ viewport: { width: 860, height: 865 }, serviceWorkers: 'block' });
    await page.goto(`${site}simulations/${id}/#grain=steps`, { waitUntil: 'networkidle' });
    const rates = {};
    for (const action of ['step', 'scrub']) rates[action] = await page.evaluate(drive, { action, frames: FRAMES });
    await page.keyboard.press('End');
    await page.waitForTimeout(450);
    if (await takeHold(page)) rates.drag = await page.evaluate(drive, { action: 'drag', frames: FRAMES });
    await page.close();
    for (const [action, rate] of Object.entries(rates)) {
      yield { work: `${action} ${id}`, ours: `${rate.toFixed(1)} fps`, target: '60 fps', met: rate >= TARGET };
    }
  }
  await close();
}
