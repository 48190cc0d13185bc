import { flushSync } from 'svelte';
import { Slices } from './next-task.ts';

/** Draws a picture over several tasks: a group of marks that finds the time used up waits for the next. */
export class Turns {
  readonly #waiting: (() => void)[] = [];
  #slices?: Slices;

  /** Whether the group that asks may be drawn yet. */
  take(): () => boolean {
    let hasCome = $state(!this.#slices?.isUsedUp);
    if (!hasCome) this.#waiting.push(() => (hasCome = true));
    return () => hasCome;
  }

  async draw(start: () => void): Promise<void> {
    const slices = (this.#slices = new Slices());
    flushSync(start);
    for (const giveTurn of this.#waiting) {
      if (slices.isUsedUp) await slices.next();
      flushSync(giveTurn);
    }
  }
}
