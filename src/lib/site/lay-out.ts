// Laying out a whole lesson at once, and again for each font that arrives, would hold up a slow phone.
// So each part's `data-layout` goes from `held`, perhaps through `if-near`, to `done` (see lesson.css).
const PARTS = '.scene > :not([data-show]), .player, [data-figure], .working';

/** Works through the parts that are not done, for so many milliseconds of each frame. */
async function inSlices(allowance: number, work: (part: HTMLElement) => void): Promise<void> {
  const nextSlice = () => new Promise(requestAnimationFrame).then(() => performance.now() + allowance);
  let deadline = await nextSlice();
  for (const part of document.querySelectorAll<HTMLElement>('[data-layout]:not([data-layout="done"])')) {
    if (performance.now() > deadline) deadline = await nextSlice();
    work(part);
  }
}

function layOut(part: HTMLElement): void {
  part.dataset.layout = 'done';
  // Now, so that its time counts against this slice.
  void part.offsetTop;
}

async function layOutTheWindow(parts: string, slice: typeof inSlices, finish: typeof layOut): Promise<void> {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Arriving any other way, or following a link, scrolls to an exact place, which needs the whole page laid out.
  if (arrival?.type !== 'navigate' || arrival.name.includes('#')) return;

  const mark = (selector: string, layout: string) =>
    document.querySelectorAll<HTMLElement>(selector).forEach((part) => (part.dataset.layout = layout));
  const parser = new MutationObserver(() => mark(`:is(${parts}):not([data-layout])`, 'held'));
  parser.observe(document, { childList: true, subtree: true });
  // Later than the observer's last call.
  document.addEventListener('readystatechange', () => queueMicrotask(() => parser.disconnect()));
  const release = (layout: string) => () => {
    parser.disconnect();
    mark('[data-layout]:not([data-layout="done"])', layout);
  };
  addEventListener('click', release('done'), { capture: true, once: true });
  for (const type of ['scroll', 'resize', 'keydown']) addEventListener(type, release('if-near'), { once: true });
  // In case the script that does the rest never arrives.
  setTimeout(release('if-near'), 8000);

  for (let parsed = false; !parsed;) {
    parsed = document.readyState !== 'loading';
    await slice(12, (part) => {
      if (part.closest('.scene > *')!.getBoundingClientRect().top < innerHeight * 1.1) finish(part);
    });
  }
}

/** It must run before the first paint, so it is written into the page. The functions above can use nothing else here. */
export const openingScript = (): string =>
  `<script>(${layOutTheWindow})(${JSON.stringify(PARTS)}, ${inSlices}, ${layOut})</script>`;

export async function layOutTheRest(): Promise<void> {
  // Measuring inside a held part fetches its fonts, whose arrival then costs it nothing.
  await inSlices(6, (part) => part.firstElementChild?.getBoundingClientRect());
  await document.fonts.ready;
  await inSlices(6, layOut);
}
