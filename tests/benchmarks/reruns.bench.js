// Reruns each simulation many times, and looks for memory that is never given back.
import { meter, open } from './simulation-page.js';
import { builtFolders, openBuiltSite } from './site.js';

const RERUNS = 1000;
/** The engine's own notes on hot code grow a little. */
const MAX_MEGABYTES = 1;
/** The toolbar may end with other buttons. A leak would keep a node or more from each run. */
const MAX_NODES = 100;
/** Their examples are steps of one run, so a slider in the settings reruns them. */
const ONE_RUN = ['four-tasks'];

/** Runs in the page. It goes round the examples, and to the end of each, until the ending has changed so many times. */
async function rerun(times) {
  const slider = document.querySelector('[aria-label="Settings"] [type="range"]');
  const examples = slider
    ? [slider.min, slider.max]
    : document.querySelectorAll('[aria-label="Examples"] :is(button, option:enabled)');
  const timeline = document.querySelector('[aria-label="Step"]');
  const picture = () => document.querySelector('[data-figure]').innerHTML;
  function choose(example) {
    if (example.localName === 'button') return example.click();
    if (slider) slider.value = example;
    else example.selected = true;
    (slider ?? example).dispatchEvent(new Event(slider ? 'input' : 'change', { bubbles: true }));
  }
  // Whole rounds, so that it always stops on the same picture.
  for (let turn = 0, changes = 0; changes < times || turn % examples.length > 0; turn++) {
    const before = picture();
    choose(examples[turn % examples.length]);
    await Promise.resolve();
    timeline.value = timeline.max;
    timeline.dispatchEvent(new Event('input', { bubbles: true }));
    await (turn % 25 ? Promise.resolve() : new Promise(requestAnimationFrame));
    if (slider || picture() !== before) changes++;
    if (turn > 10 * times) throw new Error('Nothing was rerun.');
  }
  timeline.dispatchEvent(new Event('change', { bubbles: true }));
}

async function leak(built, id) {
  const page = await open(built, id);
  if (ONE_RUN.includes(id)) await page.locator('[data-opens-settings]').click();
  const { read, collect } = await meter(page);
  async function heldAfterReruns() {
    await page.evaluate(rerun, RERUNS);
    // Until the marks have stopped travelling, and the formula has caught up.
    await page.waitForTimeout(1000);
    await collect();
    return [(await read('JSHeapUsedSize')) / 1e6, await read('Nodes')];
  }
  const [[heap, nodes], [laterHeap, laterNodes]] = [await heldAfterReruns(), await heldAfterReruns()];
  await page.close();
  return {
    work: `${id}: growth over 1,000 reruns, after as many to warm up`,
    ours: `${(laterHeap - heap).toFixed(2)} MB, ${laterNodes - nodes} nodes`,
    target: `${MAX_MEGABYTES} MB, ${MAX_NODES} nodes`,
    met: laterHeap - heap <= MAX_MEGABYTES && laterNodes - nodes <= MAX_NODES,
  };
}

export default async function* () {
  const built = await openBuiltSite();
  for (const id of builtFolders('simulations')) yield await leak(built, id);
  await built.close();
}
