import { bisectLeft } from 'd3-array';
import { clamp } from '#lib/math/compare.ts';
import { InputError, messageOf } from '#lib/math/input-error.ts';
import type { Params, Simulation } from '#lib/simulation/contract.ts';
import { findStep, noSuchStep, runModel } from '#lib/simulation/running.ts';
import { momentSettings, withChanges } from '#lib/simulation/settings.ts';
import type { Settings } from '#lib/simulation/settings.ts';
import { Frame } from '#lib/trace/frame.ts';
import type { Grain, Run } from '#lib/trace/run.ts';
import { runIfQuick } from './background.ts';
import type { Background } from './background.ts';
import { Clock } from './clock.svelte.ts';
import { Pace } from './pace.svelte.ts';
import { Stepper } from './stepper.ts';

const sameParams = (a: Params, b: Params): boolean => Object.keys(a).every((key) => a[key] === b[key]);

export const describeFailure = (error: unknown): string =>
  error instanceof InputError ? error.message : `This simulation failed: ${messageOf(error)}`;

/** One simulation's state, and everything that a reader can do to it. */
export class Playback extends Stepper {
  readonly simulation: Simulation;
  readonly clock = new Clock();
  readonly pace = new Pace();
  /** Where long runs go. Without it, every run is finished before `open` or `change` returns. */
  background?: Background;

  moment = $state('');
  /** As the reader set them. If they cannot run, `failure` says why and the last good run stays in view. */
  params = $state.raw<Params>({});
  decimals = $state(0);
  playing = $state(false);
  speed = $state(1);
  failure = $state<string>();
  /** The parts of a link that could not be honoured. */
  linkProblems = $state.raw<readonly string[]>([]);

  /** While a run is in the background, its steps so far. The last good run stays in view. */
  progress = $state<number>();

  /** The run in the background, the step that is wanted of it, and the settings to go back to. */
  #pending = $state.raw<{ stop: AbortController; step: string; before: Settings }>();
  #grain = $state<Grain>('phases');
  #frame = $state.raw<Frame>()!;

  /** The positions in the run at which the grain in use stops. */
  readonly stops = $derived(this.#frame.run.stops[this.#grain]);
  /** From 1, at the grain in use. */
  readonly stepNumber = $derived(bisectLeft(this.stops, this.#frame.position) + 1);

  /** `run` is that of the settings, if it has been made already. */
  constructor(simulation: Simulation, settings = momentSettings(simulation.model), run?: Run) {
    super();
    this.simulation = simulation;
    this.params = run ? settings.params : momentSettings(simulation.model, settings.moment).params;
    this.#frame = new Frame(run ?? runModel(simulation.model, this.params), 0);
    this.open(settings);
  }

  get frame(): Frame {
    return this.#frame;
  }

  get run(): Run {
    return this.#frame.run;
  }

  /** Why the run in view is not the one that the settings describe, if it is not. */
  get outOfDate(): string | undefined {
    if (this.#pending) return 'These settings are still running. Wait for them to finish.';
    return this.failure && `These settings do not run. ${this.failure}`;
  }

  get grain(): Grain {
    return this.#grain;
  }

  /** Going from steps to phases finishes the current phase. */
  set grain(grain: Grain) {
    this.#grain = grain;
    this.go(this.stepNumber);
  }

  get settings(): Settings {
    const { moment, params, grain, decimals } = this;
    return { moment, params, grain, decimals, step: this.#pending?.step ?? this.#frame.step.id };
  }

  /** Shows what a link or a cue asks for, at once. */
  open({ moment, params, grain, decimals, step }: Settings, problems: readonly string[] = []): void {
    const before = this.settings;
    this.moment = moment;
    this.decimals = decimals;
    this.#grain = grain;
    this.#runWith(params, step, before, (run) => {
      const position = findStep(run, step, grain);
      this.linkProblems = position === undefined && !this.failure ? [...problems, noSuchStep(step)] : problems;
      this.#show(run, position ?? 0);
    });
  }

  /** Like `open`, but the marks travel there and the reader's decimals stay. */
  travelTo(settings: Settings): void {
    this.open({ ...settings, decimals: this.decimals });
    this.clock.travel();
  }

  /** Also resets the current moment. */
  chooseMoment(moment: string): void {
    this.travelTo(momentSettings(this.simulation.model, moment));
  }

  /** Reruns, and stays at the same step or as near to it as the new run allows. */
  change(changes: Params, step = this.atEnd && this.stepNumber > 1 ? 'last' : this.#frame.step.id): void {
    const { stepNumber, grain } = this;
    this.#runWith(withChanges(this.simulation.model, this.params, changes), step, this.settings, (run) => {
      const stops = run.stops[grain];
      this.linkProblems = [];
      this.#show(run, findStep(run, step, grain) ?? stops[Math.min(stepNumber, stops.length) - 1]);
    });
  }

  /** Stops the run in the background, and goes back to the settings before it. */
  cancel(): void {
    if (!this.#pending) return;
    ({ moment: this.moment, params: this.params } = this.#pending.before);
    this.#settle();
    this.#show(this.run, this.#frame.position);
  }

  seek(stepNumber: number): void {
    this.#show(this.run, this.stops[clamp(stepNumber, 1, this.stops.length) - 1]);
  }

  go(stepNumber: number): void {
    const from = this.#frame.position;
    this.seek(stepNumber);
    if (this.#frame.position !== from) this.clock.travel();
  }

  /** Calls `show` with the new run, or with the old one if the parameters cannot run. */
  #runWith(params: Params, step: string, before: Settings, show: (run: Run) => void): void {
    const earlier = this.#pending;
    if (!earlier && sameParams(params, this.params)) return show(this.run);
    this.#settle();
    this.params = params;
    const finish = (run: Run, failure?: string) => {
      this.#settle();
      this.failure = failure;
      show(run);
    };
    const fail = (error: unknown) => finish(this.run, describeFailure(error));

    const { background, simulation } = this;
    let run: Run | undefined;
    try {
      if (!background) run = runModel(simulation.model, params);
      // A slider that is still moving would otherwise spend the whole allowance at each notch.
      else if (!earlier || before.params.data !== params.data) run = runIfQuick(simulation, params);
    } catch (error) {
      return fail(error);
    }
    if (run) return finish(run);

    const stop = new AbortController();
    this.#pending = { stop, step, before: earlier?.before ?? before };
    this.progress = 0;
    this.playing = false;
    background!(simulation.id, params, stop.signal, (steps) => (this.progress = steps)).then(
      (finished) => stop.signal.aborted || finish(finished),
      (error) => stop.signal.aborted || fail(error),
    );
  }

  #settle(): void {
    this.#pending?.stop.abort();
    this.#pending = this.progress = undefined;
  }

  #show(run: Run, position: number): void {
    this.playing = false;
    this.clock.arrive();
    if (run.steps[position].fine) this.#grain = 'steps';
    if (run !== this.run || position !== this.#frame.position) this.#frame = new Frame(run, position);
  }
}
