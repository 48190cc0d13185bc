import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import katex from 'katex';
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { printTable } from '#lib/data/serialise.ts';
import { CANVASES } from '#lib/marks/canvas.ts';
import { InputError } from '#lib/math/input-error.ts';
import { unreproducedResults } from '#lib/narration/calculator.ts';
import { printTex } from '#lib/narration/tex.ts';
import { printWords } from '#lib/narration/words.ts';
import Picture from '#lib/player/Picture.svelte';
import { mark } from '#lib/practice/marking.ts';
import { explain } from '#lib/simulation/contract.ts';
import { readLink, writeLink } from '#lib/simulation/link.ts';
import { questionAt } from '#lib/simulation/question.ts';
import { frameAt, runModel } from '#lib/simulation/running.ts';
import { momentSettings } from '#lib/simulation/settings.ts';
import { loadSimulation } from '#lib/simulations/catalogue.ts';
import { loadQuestions } from '#lib/simulations/question-bank.ts';
import { Frame } from '#lib/trace/frame.ts';
import { record } from '#lib/trace/run.ts';
import { idsUnderTest, samplePositions } from '#tests/support/simulations.js';
import { TRIMMED_COMMANDS } from '../../scripts/trim-katex.js';
import { variationsOf } from './variations.js';

const GARBAGE = /NaN|(?<!(is|are|stays) )undefined|\[object|Infinity|(?<![\w ] |\w)[-−]0(\.0+)?(?![.\d])/;
const RESERVED = [
  'v',
  'moment',
  'step',
  'grain',
  'decimals',
  'params',
  'theme',
  'background',
  'from',
  'to',
  'show',
  'ask',
];
const printing = { decimals: 3 };

/** Node compares long runs many times faster; Vitest is asked only to explain a difference. */
function expectSame(actual, expected, message) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, message).toEqual(expected);
}

/** Variations of one simulation share most of their formulas. */
const checkedFormulas = new Set();

function checkRun(model, run) {
  // Copied as they are yielded, so that a later change to a step shows as a difference.
  const again = record(function* (fine) {
    const trace = model.run(structuredClone(run.input), fine);
    for (let next = trace.next(); ; next = trace.next()) {
      if (next.done) return next.value;
      yield structuredClone(next.value);
    }
  });
  expectSame(again.steps, run.steps, 'two runs are identical, and no step changes');

  const coarse = record(() => model.run(run.input, false));
  expectSame(coarse.result, run.result, 'watched and unwatched results agree');
  expectSame(
    coarse.steps,
    run.steps.filter(({ fine }) => !fine),
    'the phases agree',
  );

  const ids = run.steps.map(({ id }) => id);
  expect(new Set(ids).size, 'step ids are unique').toBe(ids.length);
  expect(ids.filter((id) => !/^[a-z][a-z0-9.-]*$/i.test(id) || ['last', 'next', 'previous'].includes(id))).toEqual([]);
  expect(run.steps.at(-1).fine, 'the last step ends a phase').toBeUndefined();
}

function checkNarration(simulation, frame) {
  const { narration } = simulation;
  const { caption, formula, line } = explain(simulation, frame);
  const where = frame.step.id;
  expect(Object.keys(narration.pseudocode(frame.input)), where).toContain(line);
  for (const text of [
    printWords(caption, printing),
    printWords(narration.describe(frame), printing),
    narration.segment(frame.step, frame.input),
  ]) {
    if (!/\S/.test(text) || GARBAGE.test(text)) expect.fail(`${where}: “${text}” is empty or holds garbage`);
  }
  if (!formula) return;
  const plain = printTex(formula, { ...printing, plain: true });
  if (checkedFormulas.has(plain)) return;
  checkedFormulas.add(plain);
  expect(plain, where).not.toMatch(GARBAGE);
  expect(plain, `${where}: the page's KaTeX can set it`).not.toMatch(TRIMMED_COMMANDS);
  expect(unreproducedResults(plain), `${where}: a calculator gives the result`).toEqual([]);
  katex.renderToString(printTex(formula, printing), { strict: 'ignore', trust: true, output: 'mathml' });
}

function checkQuestion({ prompt, hint, answer }, where) {
  expect(printWords(prompt, printing) + printWords(hint, printing), where).not.toMatch(GARBAGE);
  const verdict = (given) => mark(answer, given).verdict;
  if (answer.type === 'number') {
    expect(verdict([answer.value.toPrecision(8)]), where).toBe('right');
    expect(verdict([String(answer.value + Math.max(1, Math.abs(answer.value)))]), where).not.toBe('right');
    return;
  }
  const keys = answer.options.map(({ key }) => key);
  expect(new Set(keys).size, where).toBe(keys.length);
  expect(keys, where).toEqual(expect.arrayContaining(answer.correct));
  if (answer.type === 'all') expect(verdict(answer.correct), where).toBe('right');
  else expect(answer.correct.length, where).toBeGreaterThan(0);
  for (const key of keys) {
    const isCorrect = answer.correct.includes(key);
    const toggled = isCorrect ? answer.correct.filter((other) => other !== key) : [...answer.correct, key];
    if (answer.type === 'one') expect(verdict([key]) === 'right', where).toBe(isCorrect);
    else expect(verdict(toggled), where).not.toBe('right');
  }
}

for (const id of idsUnderTest) {
  const [simulation, questions] = await Promise.all([loadSimulation(id), loadQuestions(id)]);
  const { model } = simulation;

  describe(id, () => {
    test('keeps the contract', () => {
      expect(simulation.id).toBe(id);
      expect(Object.values(model.moments)[0].params).toBeUndefined();
      expect(Object.keys(model.params).filter((key) => RESERVED.includes(key))).toEqual([]);
      for (const moment of Object.keys(model.moments)) frameAt(model, { moment });
      const { run } = frameAt(model, { step: simulation.poster ?? 'last' });
      expect(run.stops.phases.length).toBeGreaterThanOrEqual(4);
      expect(run.steps.some((_, position) => questionAt(questions, new Frame(run, position)))).toBe(true);
    });

    test('has the built-in data that links were made with', async () => {
      const digest = (table) => createHash('sha256').update(printTable(table)).digest('hex').slice(0, 16);
      const lines = (model.params.data?.builtIn ?? []).map((table) => `${table.id} ${digest(table)}\n`);
      await expect(lines.join('')).toMatchFileSnapshot(`./built-in-data/${id}.txt`);
    });

    test.each(variationsOf(model, questions))('$name', ({ params, mayRefuse }) => {
      const settings = { ...momentSettings(model), params, decimals: 4, grain: 'steps', step: 'last' };
      expect(readLink(model, writeLink(model, settings)), 'links round-trip').toEqual({ settings, problems: [] });

      let run;
      try {
        run = runModel(model, params);
      } catch (error) {
        if (mayRefuse && error instanceof InputError) return;
        throw error;
      }
      checkRun(model, run);
      for (const position of samplePositions(run, mayRefuse ? 40 : 2000)) {
        const frame = new Frame(run, position);
        checkNarration(simulation, frame);
        const question = questionAt(questions, frame);
        if (question) checkQuestion(question, frame.step.id);
      }
      for (const position of samplePositions(run, 0)) {
        const canvas = Object.values(CANVASES)[position % 3];
        const { body } = render(Picture, { props: { simulation, frame: new Frame(run, position), canvas } });
        const at = body.search(/NaN|undefined["<]|Infinity|(width|height| r)="-/);
        if (at >= 0) expect.fail(`${run.steps[position].id}: ${body.slice(Math.max(0, at - 60), at + 20)}`);
      }
    });
  });
}
