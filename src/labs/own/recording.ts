import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { Note } from '../../../machines/kit/message.ts';
import type { Run } from '../../timeline/run.ts';
import type { ChartPosition, StepSource } from '../../timeline/step-source.ts';
import { captionOf, openingCaption } from './captions.ts';
import type { Definition } from './find-definition.ts';
import type { Frame } from './frame.ts';
import { eventsOf, statesOf } from './machines.ts';
import { readLine } from './read-line.ts';
import { firstSnapshot } from './simulation/fresh-machine.ts';
import type { Happening } from './simulation/happening.ts';
import { Simulation } from './simulation/simulation.ts';
import type { Burst } from './simulation/simulation.ts';

interface Step {
  readonly note: Note;
  readonly frame: Frame;
  /** Whether the user's next line follows it. */
  readonly isRest: boolean;
}

/**
 * Every step of a run of a teacher's machine. Child actors and timers cannot be checkpointed, so the
 * machine runs once, and a replay reads what was kept.
 */
export class Recording {
  readonly steps: Step[] = [];
  private readonly definition: Definition;
  private readonly machine: AnyStateMachine;
  private readonly run: Run;
  private readonly events: readonly string[];
  private readonly buttons: Frame['buttons'];
  private readonly lines: string[] = [];
  private readonly transcript: string[] = [];
  private simulation: Simulation;

  constructor(definition: Definition, run: Run) {
    const { machine } = definition;
    this.definition = definition;
    this.machine = machine;
    this.run = run;
    this.events = eventsOf(machine);
    const named = this.events.filter((type) => !type.endsWith('*'));
    this.buttons = definition.buttons ?? Object.fromEntries(named.map((type) => [type, type]));
    this.simulation = new Simulation(machine, run.lab, run.seed);
    const burst = this.simulation.start(this.input());
    const [first] = burst.happenings;
    const made = first?.move?.isRoot ? first.move.before : first?.standing.snapshot;
    const standing = first
      ? {
          ...burst.rest,
          children: [],
          snapshot: made ?? firstSnapshot(machine, this.input(), run.seed),
        }
      : burst.rest;
    burst.happenings.unshift({ messages: [], logged: [], standing });
    this.add(burst);
  }

  /** Adds the steps that a line sets off. One that is refused, or that makes the machine throw, adds none. */
  send(line: string): void {
    const request = readLine(line, this.events);
    if (this.simulation.isBroken) this.revive();
    const burst = this.simulation.perform(request);
    const last = burst.happenings.at(-1);
    if (last?.standing.time !== burst.rest.time)
      burst.happenings.push({ messages: [], logged: [], standing: burst.rest });
    try {
      this.add(burst);
    } catch (error) {
      this.simulation.isBroken = true;
      throw error;
    }
    this.lines.push(line);
  }

  /** The machine gets a copy, which it may change. */
  private input(): unknown {
    return structuredClone(this.run.input) ?? undefined;
  }

  private revive(): void {
    this.simulation = new Simulation(this.machine, this.run.lab, this.run.seed);
    this.simulation.start(this.input());
    for (const line of this.lines) this.simulation.perform(readLine(line, this.events));
  }

  private add({ happenings, rest, logged }: Burst): void {
    const { definition, transcript, buttons } = this;
    const last = happenings.at(-1) as Happening;
    last.standing = rest;
    last.logged.push(...logged);
    // All are put into words before any is added, since the teacher's caption may throw.
    let earlier = this.steps.at(-1)?.frame.snapshot;
    const told = happenings.map((happening) => {
      const snapshot = (happening.standing.snapshot ?? earlier) as AnyMachineSnapshot;
      const caption = earlier
        ? captionOf(definition, happening, earlier)
        : openingCaption(this.run.lab, snapshot);
      earlier = snapshot;
      return { happening, snapshot, caption };
    });
    for (const { happening, snapshot, caption } of told) {
      const { standing, move, messages } = happening;
      const said = transcript.push(caption, ...happening.logged.map((text) => `  ${text}`));
      this.steps.push({
        note: { line: move?.isRoot ? move.transitions[0] : undefined, caption, messages },
        frame: { ...standing, snapshot, move, buttons, transcript, said },
        isRest: happening === last,
      });
    }
  }
}

/** A place in a recording. At its end, advancing runs the machine. */
export class RecordingSource implements StepSource<Frame> {
  private readonly recording: Recording;
  private at: number;

  constructor(recording: Recording, at = 0) {
    this.recording = recording;
    this.at = at;
  }

  get step(): Step {
    return this.recording.steps[this.at] as Step;
  }

  get context(): Frame {
    return this.step.frame;
  }

  get status(): StepSource<Frame>['status'] {
    if (!this.step.isRest) return 'running';
    return this.context.snapshot.status === 'active' ? 'waiting' : 'done';
  }

  advance(line: string | undefined): Note {
    if (this.at === this.recording.steps.length - 1) this.recording.send(line ?? '');
    this.at += 1;
    return this.step.note;
  }

  checkpoint(): () => StepSource<Frame> {
    const { recording, at } = this;
    return () => new RecordingSource(recording, at);
  }

  chart(): () => ChartPosition {
    const { snapshot, move } = this.context;
    return () => ({
      states: statesOf(snapshot),
      transitions: move?.isRoot ? move.transitions : [],
    });
  }
}
