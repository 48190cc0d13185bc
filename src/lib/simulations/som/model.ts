import { extent, range } from 'd3-array';
import { mapRows, som } from '#lib/algorithms/clustering/som.ts';
import type { SomStep } from '#lib/algorithms/clustering/som.ts';
import { unitGrid } from '#lib/algorithms/clustering/unit-grid.ts';
import type { Tiling, UnitGrid } from '#lib/algorithms/clustering/unit-grid.ts';
import { numericFeaturesOf } from '#lib/data/table.ts';
import type { Columns } from '#lib/math/distance.ts';
import { seeded } from '#lib/math/random.ts';
import { scaleColumns, scaled } from '#lib/math/scaling.ts';
import { counted } from '#lib/narration/words.ts';
import { defineModel } from '#lib/simulation/contract.ts';
import type { FrameOf, ParamsOf } from '#lib/simulation/contract.ts';
import { refuse } from '#lib/simulation/fields.ts';
import type { Trace } from '#lib/trace/step.ts';
import { CHANNELS, colours, island, threeNests } from './data.ts';
import { BY_HAND, params } from './params.ts';

const MAX_UNITS = 600;

let lastGrid: UnitGrid | undefined;

/** The same grid for as long as a drag lasts, so that the view can keep all that it has worked out from it. */
function gridOf(across: number, down: number, tiling: Tiling): UnitGrid {
  if (lastGrid?.across === across && lastGrid.down === down && lastGrid.tiling === tiling) return lastGrid;
  return (lastGrid = unitGrid(across, down, tiling));
}

function prepare({ data, across, down, tiling, weights, samples, seed, ...settings }: ParamsOf<typeof params>) {
  const count = across * down;
  if (count > MAX_UNITS) refuse(`A map can have at most ${MAX_UNITS} units. Lower “Units across” or “Units down”.`);
  const features = numericFeaturesOf(data);
  const { columns, scalings } = scaleColumns(
    features.map(({ values }) => values),
    settings.scale,
  );
  if (weights.length > 0 && (weights.length !== count || weights.some(({ length }) => length !== columns.length))) {
    refuse(
      `Give each of the ${counted(count, ['unit', 'units'])} ${counted(columns.length, ['starting weight', 'starting weights'])}, with a semicolon between units, or give none.`,
    );
  }
  const isColours =
    features.length === CHANNELS.length &&
    features.every(
      ({ name, values }, channel) =>
        name.toLowerCase() === CHANNELS[channel] && values.every((value) => value >= 0 && value <= 255),
    ) &&
    features.some(({ values }) => values.some((value) => value > 1));

  const random = seeded(seed);
  const start = columns.map((column, feature) => {
    if (weights.length > 0) return Float64Array.from(weights, (unit) => scaled(unit[feature], scalings[feature]));
    const [low, high] = extent(column) as [number, number];
    // A net starts crumpled within the data; colours start from their whole range.
    const margin = isColours ? 0 : 0.15 * (high - low);
    const draw = random.fork('start', feature);
    return Float64Array.from({ length: count }, () => draw.between(low + margin, high - margin));
  });

  const rows = range(data.rowCount);
  const order: number[] = [];
  for (let pass = 0; order.length < samples; pass++) {
    order.push(
      ...(settings.shuffle ? random.fork('pass', pass).shuffled(rows) : rows).slice(0, samples - order.length),
    );
  }
  const grid = gridOf(across, down, tiling);
  return { ...settings, table: data, columns, scalings, grid, start, order, isColours, typed: weights.length > 0 };
}

type Standing = { id: string; turn: number; weights: Columns };
type Mapped = Standing & { kind: 'map' } & ReturnType<typeof mapRows>;
type Steps = SomStep | (Standing & { kind: 'start' }) | Mapped;

function* run(input: ReturnType<typeof prepare>, fine: boolean): Trace<Steps, Mapped> {
  const { columns, start, grid, order } = input;
  yield { kind: 'start', id: 'start', turn: 0, weights: start };
  const weights = yield* som(columns, start, input, fine);
  const mapped: Mapped = { kind: 'map', id: 'map', turn: order.length, weights, ...mapRows(columns, weights, grid) };
  yield mapped;
  return mapped;
}

export const model = defineModel({
  params,
  prepare,
  run,
  moments: {
    unfold: { label: 'Unfolding' },
    'by-hand': {
      label: 'By hand',
      params: {
        ...BY_HAND,
        data: threeNests,
        samples: 3,
        weights: [
          [3, 7],
          [5, 8],
          [8, 6],
          [3, 4],
          [6, 4],
          [8, 3],
        ],
      },
    },
    colours: {
      label: 'Colours',
      params: { data: colours, across: 20, down: 18, tiling: 'hexagonal', radius: 6, rate: 0.6 },
      step: 'last',
    },
    tangled: { label: 'Tangled', params: { data: island, radius: 1 }, step: 'last' },
    alone: { label: 'No neighbours', params: { radius: 0 }, step: 'last' },
    chain: { label: 'A chain', params: { data: island, across: 60, down: 1, radius: 10 }, step: 'last' },
  },
});

export type SomModel = typeof model;
export type SomFrame = FrameOf<SomModel>;
export type SomInput = SomFrame['input'];
