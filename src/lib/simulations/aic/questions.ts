import { forwardSelection } from '#lib/algorithms/glm/selection.ts';
import type { Scored } from '#lib/algorithms/glm/selection.ts';
import { counted, listed, say } from '#lib/narration/words.ts';
import type { Questions } from '#lib/simulation/question.ts';
import { unwatched } from '#lib/trace/step.ts';
import { watches } from './data.ts';
import { modelName, PARAMETERS } from './explain.ts';
import type { AicModel } from './model.ts';

const MAX_BY_HAND = 5;

const factsOf = (models: Scored[]) =>
  listed(models.map((model) => say`${model.logLikelihood} with ${counted(model.parameters, PARAMETERS)}`));

export default {
  problem: (random) => ({ data: watches(13, random), terms: 3 }),

  task: (input) =>
    say`A regression on ${counted(input.table.rowCount, input.table.noun)} starts with an intercept, and adds the powers of x one at a time. Its log-likelihoods are ${factsOf(unwatched(forwardSelection(input, false)))}. Work out each ${input.criterion}, and choose a model.`,
  taskHasData: true,

  ask: {
    score: ({ model: { logLikelihood, parameters, misfit, penalty, score } }, { input }) => ({
      wholePhase: true,
      prompt: say`A model of ${counted(input.table.rowCount, input.table.noun)} estimates ${counted(parameters, PARAMETERS)}, and its log-likelihood is ${logLikelihood}. What is its ${input.criterion}?`,
      hint: say`Multiply the log-likelihood by −2, and add ${input.criterion === 'AIC' ? '2' : 'ln n'} for each parameter.`,
      answer: {
        type: 'number',
        value: score,
        slips: [
          { value: misfit - penalty, message: 'That takes the penalty away. Lower is better, so it is added.' },
          { value: penalty - logLikelihood, message: 'The log-likelihood is doubled as well as negated.' },
          { value: misfit + parameters, message: 'That charges only 1 for each parameter.' },
        ],
      },
    }),

    choose: ({ models, best }, { input }) => {
      if (models.length > MAX_BY_HAND) return;
      return {
        prompt: say`Models of the same ${counted(input.table.rowCount, input.table.noun)} have log-likelihoods of ${factsOf(models)}. Which does ${input.criterion} prefer?`,
        hint: say`Score each one. The lowest wins.`,
        answer: {
          type: 'one',
          options: models.map((model, size) => ({
            key: `model:${size}`,
            label: `${counted(model.parameters, PARAMETERS)}: ${modelName(input, model)}`,
          })),
          correct: best.map((size) => `model:${size}`),
        },
      };
    },
  },
} satisfies Questions<AicModel>;
