import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'overfitting',
  title: 'Overfitting',
  summary: 'A model grows more complex. Its training error falls, while its test error turns and climbs.',
  touch: 'Drag a point, and watch the fit follow. A new seed trains on other rows.',
  poster: 'fit.10',
  model,
  narration,
  View,
});
