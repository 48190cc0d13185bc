import { range, sum } from 'd3-array';
import { forwardSelection } from '#lib/algorithms/glm/selection.ts';
import { termsOf } from '#lib/algorithms/regression/terms.ts';
import { featuresOf } from '#lib/data/table.ts';
import { fitScaling, scaled } from '#lib/math/scaling.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { ParamsOf } from '#lib/simulation/contract.ts';
import { choice, number, table, toggle } from '#lib/simulation/fields.ts';
import { familyFor, problemFrom, responseFields } from '#lib/simulation/glm-fields.ts';
import { days, hours } from './data.ts';

const POWERS = ['x', 'x²', 'x³', 'x⁴', 'x⁵', 'x⁶'];

const params = {
  data: table({
    builtIn: [hours, days],
    needs: { features: 'any', target: 'any', minRows: 4, maxRows: 5000, maxFeatures: 12 },
    implies: (data) => ({ family: familyFor(data), order: '' }),
  }),
  ...responseFields,
  criterion: choice({
    label: 'Criterion',
    default: 'aic',
    options: { aic: 'AIC', bic: 'BIC' },
    control: 'toolbar',
  }),
  terms: number({ label: 'Most terms', default: 6, min: 1, max: 12, step: 1 }),
  variance: toggle({
    label: 'Count the variance as a parameter',
    default: true,
    when: { family: ['gaussian'] },
    convention: 'R’s AIC counts it and statsmodels does not. Every score shifts alike, so the choice is the same.',
  }),
};

/** A lone numeric feature offers its powers, taken of z-scores so that they stay distinct. Otherwise each feature is a term. */
function prepare(settings: ParamsOf<typeof params>) {
  const { data, criterion } = settings;
  const features = featuresOf(data);
  const curved = features.length === 1 && features[0].type === 'numeric' ? features[0] : undefined;
  const scaling = curved && fitScaling(curved.values, 'zScore');
  const terms = curved
    ? range(1, POWERS.length + 1).map((power) => [curved.values.map((value) => scaled(value, scaling!) ** power)])
    : features.map((feature) => termsOf([feature]).map(({ values }) => values));
  // A fit's work grows as the square of its size, and each round tries every term that is left.
  const fits = sum(
    range(Math.min(settings.terms, terms.length)),
    (taken) => (curved ? 1 : terms.length - taken) * ((taken + 1) / terms.length) ** 2,
  );
  const fitting = problemFrom(settings, terms.flat(), fits);
  return {
    ...fitting,
    table: data,
    terms,
    names: curved ? POWERS : features.map(({ name }) => name),
    curve: curved && { feature: curved, scaling: scaling! },
    inOrder: Boolean(curved),
    mostTerms: settings.terms,
    criterion: criterion.toUpperCase(),
    price: criterion === 'aic' ? 2 : Math.log(data.rowCount),
    countVariance: settings.variance,
  };
}

export const model = defineModel({
  params,
  prepare,
  run: (input, fine) => forwardSelection(input, fine),
  moments: {
    hours: { label: 'A growing curve' },
    turning: { label: 'AIC turns', step: 'score.6' },
    features: { label: 'Choosing features', params: { data: days }, step: 'last' },
  },
});

export type AicModel = typeof model;
