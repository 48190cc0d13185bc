import { defineSimulation } from '#lib/simulation/contract.ts';
import { narration } from './explain.ts';
import { model } from './model.ts';
import View from './View.svelte';

export default defineSimulation({
  id: 'miki',
  title: 'Maximally informative k-itemsets',
  summary: 'Find the k items that together tell the rows apart best: greedily, or exactly with the help of bounds.',
  touch: 'Tap a square to change an answer, or a candidate to see what became of it.',
  model,
  narration,
  View,
});
