import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'logistic-regression',
  title: 'Logistic regression',
  summary: 'An S-shaped curve settles onto yes-or-no data as its coefficients climb the hill of likelihood.',
  touch:
    'Drag the start across the hill, or the threshold at the end. Drag a point, tap it to change its class, or tap a gap to add one.',
  model,
  narration,
  View,
});
