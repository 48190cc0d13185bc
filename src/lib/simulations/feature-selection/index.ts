import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'feature-selection',
  title: 'Feature selection',
  summary: 'Filters score the features, wrappers climb the lattice of subsets, and a learner shows who chose better.',
  touch: 'Drag the cut-off to keep more features or fewer. Once the learner is tested, press a subset to try it.',
  poster: 'select',
  model,
  narration,
  View,
});
