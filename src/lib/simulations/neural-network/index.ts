import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'neural-network',
  title: 'Neural network',
  summary: 'One row goes forward and its error comes back, in numbers. Then the units’ straight lines bend a boundary.',
  touch: 'Drag a point to retrain live, or tap it to change its class. Tap a hidden unit to enlarge it.',
  model,
  narration,
  View,
});
