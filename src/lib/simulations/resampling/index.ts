import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'resampling',
  title: 'Resampling and SMOTE',
  summary: 'Drop common rows, copy rare ones or invent more, and see what it does to accuracy and recall.',
  touch: 'Drag a training point. During a close-up, drag it on the small map.',
  poster: 'synthesise.2',
  model,
  narration,
  View,
});
