import { median, range } from 'd3-array';
import type { Knot } from '#lib/algorithms/regression/lasso-path.ts';

/** Most slopes reach 0 early, so the axis starts evenly from 0 and then turns logarithmic. Places run from 0 to 1. */
export function penaltyAxis(knots: readonly Knot[], width: number) {
  const last = knots.at(-1)!.lambda || 1;
  const early = Math.min((median(knots.slice(1), ({ lambda }) => lambda) ?? last) / 3, knots.at(2)?.lambda ?? last);
  const bend = Math.max(early, last / 10_000);
  const length = Math.asinh(last / bend) * 1.03;
  const placeOf = (lambda: number) => Math.min(1, Math.asinh(lambda / bend) / length);
  const lambdaAt = (place: number) => bend * Math.sinh(place * length);

  const ticks = [0];
  for (const power of range(Math.floor(Math.log10(bend)) - 1, Math.log10(last))) {
    for (const place of [1, 2, 5].map((digit) => placeOf(digit * 10 ** power))) {
      if ((place - ticks.at(-1)!) * width > (Math.abs(power) > 2 ? 80 : 44) && place < 0.95) ticks.push(place);
    }
  }
  return { placeOf, lambdaAt, ticks };
}

export type PenaltyAxis = ReturnType<typeof penaltyAxis>;
