import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'exceptional-models',
  title: 'Exceptional model mining',
  summary: 'The search for the subgroup whose regression line, correlation or mix of labels differs most.',
  touch: 'Drag a point to rerun the search live. Press a candidate’s card to see it large.',
  model,
  narration,
  View,
});
