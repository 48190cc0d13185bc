import { pca } from '#lib/algorithms/preparation/pca.ts';
import type { Pca, PcaStep } from '#lib/algorithms/preparation/pca.ts';
import { numericColumn, numericFeaturesOf, plottedFeatures } from '#lib/data/table.ts';
import { buyers } from '#lib/data/van-ledger.ts';
import { vans, withColumns } from '#lib/data/vans.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { number, table } from '#lib/simulation/fields.ts';
import { scaleField } from '#lib/simulation/scale-field.ts';
import type { Trace } from '#lib/trace/step.ts';

const MAX_FEATURES = 30;

const [age, miles] = numericFeaturesOf(withColumns(vans, { id: 'vans', features: ['age (years)', 'miles (1000s)'] }));
/** In these units the two features spread about equally, so they need no scaling. */
const wear = {
  ...vans,
  columns: [
    vans.columns[0],
    age,
    numericColumn(
      'miles (10,000s)',
      miles.values.map((value) => value / 10),
    ),
  ],
};
const sixFeatures = withColumns(vans, {
  id: 'vans-in-six',
  title: 'Twenty vans, in six features',
  features: ['miles (1000s)', 'length (m)', 'km (1000s)', 'age (years)', 'weight (t)', 'mpg'],
});

const params = {
  data: table({
    builtIn: [wear, sixFeatures, buyers],
    needs: {
      features: 'numeric',
      target: 'none',
      minFeatures: 2,
      maxFeatures: MAX_FEATURES,
      minRows: 2,
      maxRows: 10_000,
    },
  }),
  k: number({
    label: 'Components',
    default: 1,
    min: 1,
    max: MAX_FEATURES,
    step: 1,
    maxFor: (data) => numericFeaturesOf(data).length,
    control: 'toolbar',
  }),
  scale: {
    ...scaleField,
    convention:
      'R’s prcomp and scikit-learn’s PCA centre the features but do not scale them unasked. Weka’s PrincipalComponents takes z-scores.',
  },
  angle: number({ label: 'Angle of your axis', default: -25, min: -180, max: 180, step: 1 }),
};

function prepare({ data, k, scale, angle }: ParamsOf<typeof params>) {
  const features = numericFeaturesOf(data);
  const [x, y] = plottedFeatures(data);
  return {
    table: data,
    names: features.map(({ name }) => name),
    columns: features.map(({ values }) => values),
    pair: [x, y!] as const,
    k: Math.min(k, features.length),
    scale,
    angle,
  };
}

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<PcaStep | { kind: 'start'; id: string }, Pca> {
  yield { kind: 'start', id: 'start' };
  return yield* pca(input, fine);
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    wear: { label: 'Age and miles' },
    turn: { label: 'Turn the axis', step: 'turn' },
    six: { label: 'Six features', params: { data: sixFeatures, scale: 'zScore', k: 2 }, step: 'project' },
    unscaled: { label: 'Without scaling', params: { data: sixFeatures }, step: 'rotate' },
    rings: { label: 'No long direction', params: { data: buyers }, step: 'component.1' },
  },
});

export type PcaModel = typeof model;
export type PcaFrame = FrameOf<PcaModel>;
