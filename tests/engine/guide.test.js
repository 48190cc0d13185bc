// The guide's example is saved as the reader would save it, so that it cannot fall behind the contract.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { CANVASES } from '#lib/marks/canvas.ts';
import { printTex } from '#lib/narration/tex.ts';
import Picture from '#lib/player/Picture.svelte';
import { explain } from '#lib/simulation/contract.ts';
import { questionAt } from '#lib/simulation/question.ts';
import { frameAt } from '#lib/simulation/running.ts';

/** Within the package, where `#lib` resolves, and ignored by git. */
const FOLDER = resolve('.svelte-kit/guide-example');

test('the guide’s simulation draws, explains and asks for the mean of 12, 18, 9, 15 and 21', async () => {
  mkdirSync(FOLDER, { recursive: true });
  const guide = readFileSync('docs/example-simulation.md', 'utf8');
  for (const [, name, code] of guide.matchAll(/^## (\S+)\s+```\w+\s(.*?)```/gms))
    writeFileSync(`${FOLDER}/${name}`, code);
  const { default: simulation } = await import(`${FOLDER}/index.ts`);
  const { default: questions } = await import(`${FOLDER}/questions.ts`);

  const frame = frameAt(simulation.model, { step: 'last' });
  expect(render(Picture, { props: { simulation, frame, canvas: CANVASES.wide } }).body).toContain('mean 15');
  expect(printTex(explain(simulation, frame).formula, { decimals: 3 })).toContain('\\frac{54 + 21}{5}');
  expect(questionAt(questions, frame).answer.value).toBe(15);
});
