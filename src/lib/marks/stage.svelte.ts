import { createContext } from 'svelte';
import { mix } from '#lib/math/compare.ts';

/** What the player tells the marks. */
export interface Stage {
  /** How far the marks have travelled from the frame before, from 0 to 1. */
  readonly progress: number;
  /** Changes whenever a new journey starts. */
  readonly journey: number;
  /** Set while the picture is drawn out of sight, a little at a time. */
  readonly turns?: { take(): () => boolean };
  /** A result with the reader's choice of decimals. */
  format(value: number): string;
}

export const [getStage, setStage] = createContext<Stage>();

/** For a mark that holds many others: whether to draw them yet. */
export function awaitTurn(): () => boolean {
  const stage = getStage();
  const hasCome = stage.turns?.take();
  return () => !hasCome || hasCome() || !stage.turns;
}

type Numbers = number | readonly Numbers[] | { readonly [key: string]: Numbers };

/** Whatever has no counterpart in `from` is already where it is going. */
function between(from: Numbers | undefined, to: Numbers, progress: number): Numbers {
  if (typeof to === 'number') return typeof from === 'number' ? mix(from, to, progress) : to;
  if (typeof from !== 'object') return to;
  const part = (value: Numbers, key: string | number) =>
    between((from as Record<string, Numbers>)[key], value, progress);
  if (Array.isArray(to)) return to.map(part);
  return Object.fromEntries(Object.entries(to).map(([key, value]) => [key, part(value, key)]));
}

/** Follows `target`, travelling from where it was last shown whenever the frame changes. */
export function glide<T extends Numbers>(target: () => T): { readonly current: T } {
  const stage = getStage();
  let journey: number | undefined;
  let from: T | undefined;
  let shown: T | undefined;
  const to = $derived.by(target);
  const current = $derived.by(() => {
    if (journey !== stage.journey) [journey, from] = [stage.journey, shown];
    shown = stage.progress === 1 ? to : (between(from, to, stage.progress) as T);
    return shown;
  });
  return {
    get current() {
      return current;
    },
  };
}
