/** Lets the page paint and respond in the middle of long work. Unlike a timer, it is not slowed in a hidden tab. */
export const nextTask = (): Promise<unknown> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

/** Well short of the 50 ms at which a task is felt, since the last piece of work runs past it. */
const SLICE_MS = 15;

/** Times long work that comes in small pieces. */
export class Slices {
  #start = performance.now();

  get isUsedUp(): boolean {
    return performance.now() - this.#start > SLICE_MS;
  }

  async next(): Promise<void> {
    await nextTask();
    this.#start = performance.now();
  }
}
