const BLOCKS_A_FRAME = 2;

/** A lesson opens with only the blocks near the window laid out (see lesson.css). This does the rest, a little at a time. */
export async function layOutTheRest(): Promise<void> {
  await document.fonts.ready;
  for (const [index, block] of document.querySelectorAll<HTMLElement>('.scene > *').entries()) {
    block.dataset.laidOut = '';
    if (index % BLOCKS_A_FRAME === 0) await new Promise(requestAnimationFrame);
  }
}
