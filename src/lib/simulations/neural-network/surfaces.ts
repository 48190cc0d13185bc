import { emptyPass, forward } from '#lib/algorithms/networks/network.ts';
import type { Activation, Weights } from '#lib/algorithms/networks/network.ts';
import type { Point } from '#lib/math/distance.ts';

/** Each unit's sum at each sample, by layer and unit. */
export function surfacesOf(weights: Weights, activation: Activation, samples: readonly Point[]): number[][][] {
  const pass = emptyPass(weights);
  const surfaces = weights.map((layer) => layer.map((): number[] => []));
  for (const point of samples) {
    forward(weights, activation, point, pass);
    for (let layer = 0; layer < surfaces.length; layer++) {
      for (let unit = 0; unit < surfaces[layer].length; unit++) surfaces[layer][unit].push(pass.sums[layer][unit]);
    }
  }
  return surfaces;
}

/** The sums at which a tile's colour deepens: for tanh and the sigmoid, even steps of the unit's value. */
export const TILE_LEVELS: Record<Activation, number[]> = {
  tanh: [0.1, 0.31, 0.55, 0.87, 1.47],
  sigmoid: [0.2, 0.62, 1.1, 1.73, 2.94],
  relu: [0.01, 0.5, 1, 1.5, 2],
  none: [0.1, 0.5, 1, 1.5, 2],
};
