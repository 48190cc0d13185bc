import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'confusion-matrix',
  title: 'The confusion matrix',
  summary: 'Sort predictions into four cells, and see which cells each measure is made of.',
  touch: 'Tap a mark to change its prediction. Once the measures are listed, tap one to see its cells.',
  poster: 'precision',
  model,
  narration,
  View,
});
