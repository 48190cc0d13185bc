import type { FrameOf } from '#lib/simulation/contract.ts';
import type { NormalizationModel } from './model.ts';

export type NormalizationFrame = FrameOf<NormalizationModel>;

/** How many of a feature's values have been scaled, counting from the first row. */
export function scaledCount(frame: NormalizationFrame, feature: number): number {
  const { step, input } = frame;
  if (frame.reached(`scale.${feature + 1}`)) return input.table.rowCount;
  return step.kind === 'value' && step.feature === feature ? step.row + 1 : 0;
}

/** A feature as distances see it: in its own units until all of it is scaled. */
export const valuesAt = (frame: NormalizationFrame, feature: number): Float64Array =>
  frame.reached(`scale.${feature + 1}`) ? frame.run.result[feature] : frame.input.features[feature].values;

export const fitOf = (frame: NormalizationFrame, feature: number) => frame.all('fit')[feature];

const SQUEEZED = 0.1;

/** The least share of the range that holds all the values but one. */
function shareWithoutOne(values: Float64Array): number {
  let [low, nextLow, nextHigh, high] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const value of values) {
    nextLow = Math.min(nextLow, Math.max(low, value));
    nextHigh = Math.max(nextHigh, Math.min(high, value));
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return Math.min(nextHigh - low, high - nextLow) / (high - low);
}

/** As the last feature is scaled: the first in which one far value leaves all the others a tenth of the range, or less. */
export function squeezedFeature({ step, input: { features } }: NormalizationFrame) {
  if (step.kind !== 'scale' || step.feature < features.length - 1) return;
  const shares = features.map(({ values }) => shareWithoutOne(values));
  const feature = shares.findIndex((share) => share > 0 && share <= SQUEEZED);
  return feature < 0 ? undefined : { feature, share: shares[feature] };
}

/** The feature that the caption is about. */
export const featureAt = (frame: NormalizationFrame): number | undefined =>
  'feature' in frame.step ? (squeezedFeature(frame) ?? frame.step).feature : undefined;

/** The row whose value is being worked out, or else the one that the reader follows. */
export const rowAt = ({ step, input }: NormalizationFrame): number => (step.kind === 'value' ? step.row : input.query);
