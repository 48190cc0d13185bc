import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'k-medoids',
  title: 'k-medoids',
  summary: 'Each centre is one of the points. PAM prices every swap and makes the best, and resists outliers.',
  touch: 'Drag a medoid onto another point to start again from there. Drag a point to rerun both methods live.',
  poster: 'swap.1',
  model,
  narration,
  View,
});
