import type { AnyStateMachine } from 'xstate';
import type { Note } from '../../../../machines/kit/message.ts';
import type { Lab } from '../../../labs/lab.ts';
import type { Frame } from '../../../labs/own/frame.ts';
import type { Scenario } from '../../../spec/feature.ts';
import { runScenario } from '../../../spec/runner.ts';
import type { ScenarioResult } from '../../../spec/runner.ts';
import type { StepMatcher } from '../../../spec/step-matcher.ts';
import { newRun } from '../../../timeline/new-run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { ChartPosition, Program, StepSource } from '../../../timeline/step-source.ts';
import { errorOf } from '../../../trace/fault.ts';
import type { Answer, CopiedStep } from './bursts.ts';

type StepsOf = (events: readonly string[]) => readonly CopiedStep[];

/**
 * Runs the teacher's scenarios on a machine that is in another process, and so can touch no verdict.
 * A step cannot wait for it: one that needs a new answer ends the scenario, which starts again with that.
 */
export class StandIn {
  private readonly lab: Lab;
  private readonly ask: (run: Run) => Promise<Answer>;
  private readonly answers = new Map<string, Answer>();
  private wanted: Run | undefined;

  constructor(teachers: Lab, ask: (run: Run) => Promise<Answer>) {
    const { machine } = teachers.start(newRun(teachers, teachers.examples[0]).run);
    this.lab = { ...teachers, start: (run) => this.programOf(run, machine) };
    this.ask = ask;
  }

  async run(scenario: Scenario, matcher: StepMatcher): Promise<ScenarioResult> {
    for (;;) {
      const result = await runScenario(scenario, matcher, { labs: [this.lab] });
      const { wanted } = this;
      if (!wanted) return result;
      this.wanted = undefined;
      this.answers.set(keyOf(wanted), await this.ask(wanted));
    }
  }

  private programOf(run: Run, machine: AnyStateMachine | undefined): Program<Frame> {
    const stepsOf: StepsOf = (events) => {
      const { burst } = this.answerTo({ ...run, events });
      if ('fault' in burst) throw errorOf(burst.fault);
      return burst.steps;
    };
    const source = new CopiedSource(stepsOf, machine, { events: [], at: 0, steps: stepsOf([]) });
    return { ...this.answerTo({ ...run, events: [] }).program, source } as Program<Frame>;
  }

  private answerTo(run: Run): Answer {
    const answer = this.answers.get(keyOf(run));
    if (answer) return answer;
    this.wanted ??= run;
    throw new Error('the machine has yet to answer');
  }
}

const keyOf = ({ input, seed, events }: Run): string => JSON.stringify([input, seed, events]);

interface Place {
  readonly events: readonly string[];
  readonly steps: readonly CopiedStep[];
  readonly at: number;
}

class CopiedSource implements StepSource<Frame> {
  private readonly stepsOf: StepsOf;
  /** The teacher's, against which a step checks the spelling of a state. */
  private readonly machine: AnyStateMachine | undefined;
  private place: Place;

  constructor(stepsOf: StepsOf, machine: AnyStateMachine | undefined, place: Place) {
    this.stepsOf = stepsOf;
    this.machine = machine;
    this.place = place;
  }

  private get step(): CopiedStep {
    return this.place.steps[this.place.at] as CopiedStep;
  }

  get status(): CopiedStep['status'] {
    return this.step.status;
  }

  /** Steps read nothing of a frame but its snapshot. */
  get context(): Frame {
    return { snapshot: { ...this.step.snapshot, machine: this.machine } } as Frame;
  }

  advance(line: string | undefined): Note {
    const { place } = this;
    const events = [...place.events, line ?? ''];
    this.place =
      place.at + 1 < place.steps.length
        ? { ...place, at: place.at + 1 }
        : { events, steps: this.stepsOf(events), at: 0 };
    return this.step.note;
  }

  checkpoint(): () => StepSource<Frame> {
    const { stepsOf, machine, place } = this;
    return () => new CopiedSource(stepsOf, machine, place);
  }

  chart(): () => ChartPosition {
    const { chart } = this.step;
    return () => chart;
  }
}
