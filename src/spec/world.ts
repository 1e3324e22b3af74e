import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { newRun, runOptions } from '../timeline/new-run.ts';
import type { Example, Openable } from '../timeline/new-run.ts';
import { timelineOf } from '../timeline/run.ts';
import type { Options, Run } from '../timeline/run.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';
import type { Finding } from './expect.ts';
import type { Action } from './program/actions.ts';
import type { Tested } from './program/tested.ts';
import type { WrittenStep } from './scenario-text.ts';

/** Far more than a scenario needs, and few enough that an endless run fails within seconds. */
export const SCENARIO_MAX_STEPS = 500_000;

export interface WorldSettings {
  readonly labs: readonly Openable[];
  /** Options for every run of a lab, by its id: how `test --bugs` switches a bug on. */
  readonly imposed?: Readonly<Record<string, Options>>;
  /** Gives a student's run in place of the lab's own, if the student's work is for that lab. */
  standIn?(this: void, opened: Opened): Promise<Opened | undefined>;
  /** Set where the scenarios test a user's program, and no lab. */
  readonly program?: { readonly tested: Tested; foresee(step: WrittenStep): Action[] };
}

export interface Opened {
  readonly lab: Openable;
  readonly run: Run;
  readonly timeline: Timeline;
  /** What the run shows of itself, for the layers that draw. */
  readonly parts: object;
}

/** What the steps of one scenario share: a run, and a cursor in it at which `Then` steps look. */
export class World {
  cursor = 0;
  /** The error that the latest `attempt` met, until a step expects it. */
  refusal: InputError | undefined;
  /** All of the scenario, so that a program can be recorded once for it. */
  steps: readonly WrittenStep[] = [];
  /** What the running step's expectations have found. */
  found: Finding[] = [];
  readonly settings: WorldSettings;

  private current: Opened | undefined;
  /** The run as the Given steps made it, before any student's stood in. */
  private given: Opened | undefined;
  private seed: number | undefined;
  private maxSteps = SCENARIO_MAX_STEPS;
  private readonly memory = new Map<object, unknown>();

  constructor(settings: WorldSettings) {
    this.settings = settings;
  }

  /** The scenario's run so far, if it has one. */
  get opened(): Opened | undefined {
    const { current } = this;
    return current && { ...current, run: { ...current.run, events: [...current.timeline.events] } };
  }

  get timeline(): Timeline {
    return this.need().timeline;
  }

  get lab(): Openable {
    return this.need().lab;
  }

  get moment(): Moment {
    return this.timeline.momentAt(this.cursor);
  }

  labNamed(id: string): Openable {
    const { labs } = this.settings;
    const found = labs.find((lab) => lab.id === id);
    if (found) return found;
    throw new InputError(
      `there is no lab ${quoted(id)}`,
      `choose ${listed(
        labs.map((lab) => lab.id),
        'or',
      )}`,
    );
  }

  /** Starts the scenario's run from a file's text, with the cursor at step 0. `maxSteps` is for this run alone. */
  open(
    lab: Openable,
    source: Pick<Example, 'title' | 'text' | 'options'>,
    options: Options = {},
    maxSteps = this.maxSteps,
  ): void {
    const { run } = newRun(lab, source, options);
    this.begin(lab, { ...run, seed: this.seed ?? run.seed, maxSteps });
  }

  /**
   * Starts the run again with other options, another input, or another seed or limit, which may
   * also come before it opens.
   */
  change(changes: Partial<Pick<Run, 'options' | 'seed' | 'input' | 'maxSteps'>>): void {
    this.seed = changes.seed ?? this.seed;
    this.maxSteps = changes.maxSteps ?? this.maxSteps;
    if (!this.current && !changes.options && !('input' in changes)) return;
    const { lab, run } = this.given ?? this.need();
    this.begin(lab, { ...run, ...changes, options: { ...run.options, ...changes.options } });
  }

  /** Lets a student's program take the run over, now that the Given steps are done. */
  async settle(): Promise<void> {
    const { current } = this;
    if (current && current === this.given && this.cursor === 0)
      this.current = (await this.settings.standIn?.(current)) ?? current;
  }

  /** Takes a run that was recorded elsewhere. */
  adopt(opened: Opened, cursor: number): void {
    this.current = opened;
    this.seek(cursor);
  }

  /** Fails once the cursor has come to the fault that a student's program ended in. */
  checkFault(): void {
    const { timeline } = this.current ?? {};
    const { name, fault } = timeline?.program.recorded ?? {};
    const { message, place } = fault ?? {};
    // A program that never took a step fails even a scenario that stays at the start.
    if (message && !timeline?.has(Math.max(2, this.cursor + 1)))
      throw new Error(
        `Stopped${place ? ` at line ${place.line} of ${place.file ?? name}` : ''}: ${message}`,
      );
  }

  /** Sends one of the user's events, and moves the cursor past all that follows from it. */
  send(line: string): void {
    this.timeline.send(line);
    this.cursor = this.timeline.last;
  }

  /** Moves the cursor to where the run ends or waits. */
  finish(): void {
    this.timeline.finish();
    this.cursor = this.timeline.last;
  }

  seek(step: number): void {
    this.cursor = this.timeline.momentAt(step).step;
  }

  /** The context at the cursor, or at another step, with the type that `lab` gives it. */
  contextOf<Input, Context>(lab: Openable<Input, Context>, step = this.cursor): Context {
    if (this.lab.id !== lab.id) {
      const problem = `this step is for the ${lab.id} lab, and the scenario runs ${this.lab.id}`;
      throw new InputError(problem, `start the scenario with a Given step of the ${lab.id} lab`);
    }
    return this.timeline.momentAt(step).context as Context;
  }

  /** Tries something that may be refused. "Then it is refused with …" looks at the outcome. */
  attempt(action: () => void): void {
    this.refusal = undefined;
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error;
    }
  }

  /** What a lab's steps keep for one scenario. `create` is called once, and is also the key. */
  kept<State>(create: () => State): State {
    if (!this.memory.has(create)) this.memory.set(create, create());
    return this.memory.get(create) as State;
  }

  private begin(lab: Openable, run: Run): void {
    const options = runOptions(lab, { ...run.options, ...this.settings.imposed?.[lab.id] });
    const settled = { ...run, options };
    this.current = this.given = {
      lab,
      run: settled,
      timeline: timelineOf(lab, settled),
      parts: lab,
    };
    this.cursor = 0;
  }

  private need(): Opened {
    if (this.current) return this.current;
    const mend = 'start with a Given step that opens one, such as: Given the built-in maze example';
    throw new InputError('the scenario has no run yet', mend);
  }
}
