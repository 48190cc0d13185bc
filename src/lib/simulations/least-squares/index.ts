import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'least-squares',
  title: 'Least squares',
  summary: 'Shrink the squares with a line of your own, then work out the line that nobody can beat.',
  touch: 'Drag a ring to move your line or a prediction. Drag a point, or tap an empty spot to add one.',
  poster: 'sse',
  model,
  narration,
  View,
});
