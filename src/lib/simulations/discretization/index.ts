import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'discretization',
  title: 'Discretization',
  summary: 'A numeric feature is cut into bins in four ways, which keep more or less of what it says about the class.',
  touch: 'Press a shape in a bin to change its class. At the last step, press a method to try it.',
  poster: 'kept',
  model,
  narration,
  View,
});
