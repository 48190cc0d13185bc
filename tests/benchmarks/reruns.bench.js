// Reruns each simulation many times, and looks for memory that is never given back.
import { meter, nextFrames, open } from './simulation-page.js';
import { builtFolders, openBuiltSite } from './site.js';

const RERUNS = 1000;
/** The engine's own notes on hot code grow a little. */
const MAX_MEGABYTES = 1;

/** Runs in the page. It goes back and forth between the first two examples, and to the end of each. */
async function rerun(times) {
  const examples = document.querySelector('[aria-label="Examples"]');
  const [buttons, list] = [examples.querySelectorAll('button'), examples.querySelector('select')];
  function choose(index) {
    if (buttons.length > 0) return buttons[index].click();
    list.selectedIndex = index;
    list.dispatchEvent(new Event('change', { bubbles: true }));
  }
  const timeline = document.querySelector('[aria-label="Step"]');
  const picture = () => document.querySelector('[data-figure]').innerHTML;
  for (let turn = 1; turn <= times; turn++) {
    const before = picture();
    choose(turn % 2);
    await Promise.resolve();
    timeline.value = timeline.max;
    timeline.dispatchEvent(new Event('input', { bubbles: true }));
    await (turn % 25 ? Promise.resolve() : new Promise(requestAnimationFrame));
    if (picture() === before) throw new Error('Nothing was rerun.');
  }
  timeline.dispatchEvent(new Event('change', { bubbles: true }));
}

async function leak(built, id) {
  const page = await open(built, id);
  const { read, collect } = await meter(page);
  async function heldAfterReruns() {
    await page.evaluate(rerun, RERUNS);
    await nextFrames(page);
    await collect();
    return [(await read('JSHeapUsedSize')) / 1e6, await read('Nodes')];
  }
  const [[heap, nodes], [laterHeap, laterNodes]] = [await heldAfterReruns(), await heldAfterReruns()];
  await page.close();
  return {
    work: `${id}: growth over 1,000 reruns, after as many to warm up`,
    ours: `${(laterHeap - heap).toFixed(2)} MB, ${laterNodes - nodes} nodes`,
    target: `${MAX_MEGABYTES} MB`,
    met: laterHeap - heap <= MAX_MEGABYTES && laterNodes <= nodes,
  };
}

export default async function* () {
  const built = await openBuiltSite();
  for (const id of builtFolders('simulations')) yield await leak(built, id);
  await built.close();
}
