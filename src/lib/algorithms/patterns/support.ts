import { sum } from 'd3-array';
import { basketsWith } from '#lib/data/baskets.ts';
import type { Baskets } from '#lib/data/baskets.ts';
import { isTied } from '#lib/math/compare.ts';

import type { Itemset } from '#lib/math/itemsets.ts';
import { Cover } from './cover.ts';

export interface Counted {
  items: Itemset;
  count: number;
}

/** The fewest baskets that reach a support, and at least one. In floats 0.14 × 50 exceeds 7, yet 7 must do. */
export function minimumCount(support: number, basketCount: number): number {
  const share = support * basketCount;
  return Math.max(1, isTied(share, Math.round(share)) ? Math.round(share) : Math.ceil(share));
}

/**
 * Neighbours share a stem: all but their last two items. Its baskets are found once, and so are those of the stem with
 * each further item. A count then starts from whichever of its two parents has fewer.
 */
function countByBits({ items }: Baskets, itemsets: readonly Itemset[]): Int32Array {
  const counts = new Int32Array(itemsets.length);
  // The covers of the stem's first 0, 1, 2, … items.
  const stems = (itemsets[0] ?? []).slice(1).map(() => new Cover(items[0].bits.length));
  const length = stems.length - 1;
  const parents: Cover[] = [];
  const isFresh = new Uint8Array(items.length);
  function parentWith(item: number): Cover {
    const parent = (parents[item] ??= new Cover(items[0].bits.length));
    if (!isFresh[item]) parent.narrow(stems[length], items[item].bits);
    isFresh[item] = 1;
    return parent;
  }

  for (let index = 0; index < itemsets.length; index++) {
    const itemset = itemsets[index];
    let shared = 0;
    while (index > 0 && shared < length && itemset[shared] === itemsets[index - 1][shared]) shared++;
    if (shared < length) isFresh.fill(0);
    for (; shared < length; shared++) stems[shared + 1].narrow(stems[shared], items[itemset[shared]].bits);

    const [a, b] = [itemset[length], itemset[length + 1]];
    const [withA, withB] = [parentWith(a), parentWith(b)];
    counts[index] = withA.length < withB.length ? withA.countWith(items[b].bits) : withB.countWith(items[a].bits);
  }
  return counts;
}

/** Unpacks 32 baskets at a time, and tallies the pairs in each. */
function countPairs({ items }: Baskets, pairs: readonly Itemset[]): Int32Array {
  const width = items.length;
  const tally = new Int32Array(width * width);
  const [contents, sizes] = [new Int32Array(32 * width), new Int32Array(32)];
  for (let word = 0; word < items[0].bits.length; word++) {
    sizes.fill(0);
    for (let item = 0; item < width; item++) {
      for (let bits = items[item].bits[word]; bits !== 0;) {
        const basket = 31 - Math.clz32(bits);
        bits ^= 1 << basket;
        contents[basket * width + sizes[basket]++] = item;
      }
    }
    for (let basket = 0, start = 0; basket < 32; basket++, start += width) {
      for (let later = start + 1, end = start + sizes[basket]; later < end; later++) {
        const line = contents[later] * width;
        for (let earlier = start; earlier < later; earlier++) tally[line + contents[earlier]]++;
      }
    }
  }
  const counts = new Int32Array(pairs.length);
  pairs.forEach((pair, index) => (counts[index] = tally[pair[1] * width + pair[0]]));
  return counts;
}

/** The support counts of itemsets of one size. It is quickest if they are in dictionary order. */
export function countSupports(baskets: Baskets, itemsets: readonly Itemset[]): Int32Array {
  if (itemsets[0]?.length === 1) return Int32Array.from(itemsets, ([item]) => basketsWith(baskets.items[item]));
  if (itemsets[0]?.length !== 2) return countByBits(baskets, itemsets);
  // A narrow basket has few pairs, whereas bits cost a word for every candidate and 32 baskets.
  const meanWidth = sum(baskets.items, basketsWith) / baskets.basketCount;
  return (meanWidth ** 2 / 2 < itemsets.length / 32 ? countPairs : countByBits)(baskets, itemsets);
}
