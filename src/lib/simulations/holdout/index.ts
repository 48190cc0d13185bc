import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'holdout',
  title: 'Training, validation and test sets',
  summary: 'Learn from one part of the data, choose with a second, and open the third only once.',
  touch: 'Drag the grips between the trays to resize the sets. Press a column of the chart to see that setting.',
  model,
  narration,
  View,
});
