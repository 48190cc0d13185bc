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

/** The first feature in which one far value leaves all the others a tenth of the range, or less. */
export function squeezedFeature({ input }: NormalizationFrame) {
  const shares = input.features.map(({ values }) => {
    const sorted = values.toSorted();
    const [low, high] = [sorted[0], sorted.at(-1)!];
    return Math.min(sorted.at(-2)! - low, high - sorted[1]) / (high - low);
  });
  const feature = shares.findIndex((share) => share > 0 && share <= SQUEEZED);
  return feature < 0 ? undefined : { feature, share: shares[feature] };
}

/** The row whose value is being worked out, or else the one that the reader follows. */
export const rowAt = ({ step, input }: NormalizationFrame): number => (step.kind === 'value' ? step.row : input.query);
