import type { Square } from '../../machines/kit/square.ts';
import type { Drawn } from '../diagrams/view.ts';
import type { LabFile, StatedInput } from '../export/subject.ts';
import type { Phrasebook } from '../spec/manual-case.ts';
import type { WrittenStep } from '../spec/scenario-text.ts';
import type { StepDefinition, Table } from '../spec/step-definition.ts';
import type { Openable } from '../timeline/new-run.ts';
import type { Questioner } from '../timeline/question.ts';
import type { Options, Run } from '../timeline/run.ts';
import type { Program } from '../timeline/step-source.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { ClassOutline, SourceFile, Trace } from '../trace/trace.ts';
import type { Interpreter } from '../trace/trace-source.ts';
import type { Assignment } from './assignment.ts';

export type { LabFile };

/** Text that may be millions of lines long, so a line is made only when it is asked for. */
export interface TextList {
  readonly title: string;
  readonly length: number;
  /** Which end to keep in sight. */
  readonly follow: 'first' | 'last';
  at(index: number): { readonly text: string; readonly muted?: boolean; readonly square?: Square };
}

/** A lab's Gherkin. It loads late, since stepping does not need it. */
export interface Vocabulary<Input = unknown, Context = unknown> {
  readonly steps: readonly StepDefinition[];
  /** A passing scenario, with assertions, that repeats a run up to its last step. */
  record(run: Run<Input>, timeline: Timeline<Context>): WrittenStep[];
  readonly phrasebook?: Phrasebook;
}

/** A flag of `run` that answers a question about the file instead of running it. */
export interface FileQuery {
  readonly name: string;
  readonly help: string;
  answer(text: string, options: Options): { json: unknown; text: string };
}

/** How a lab is introduced and opened. */
interface Described {
  readonly title: string;
  /** What it teaches, in a sentence. */
  readonly teaches: string;
  /** What a user's file is called ("a maze"). A lab that reads none leaves it out. */
  readonly reads?: string;
  /** Whether the seed changes anything. */
  readonly seeded: boolean;
  readonly queries?: readonly FileQuery[];
}

/** What a run shows of itself. A machine's run has its lab's, and a recorded run has its own. */
export interface Parts<Context = unknown> extends Drawn<Context>, Questioner<Context> {
  readonly files?: readonly LabFile<Context>[];
  /** What the Variables panel shows, by name. */
  variables(context: Context): Readonly<Record<string, string>>;
  /** What the Output panel shows. */
  lists?(context: Context, isVeiled?: boolean): TextList[];
}

/** What `run` prints. */
interface Printed<Context> {
  /** The end of a run, for a person. */
  summary(context: Context): string;
  /** The lines that a console game has printed so far. With this, `run` is playable on a terminal. */
  transcript?(context: Context): {
    readonly length: number;
    get(index: number): string | undefined;
  };
}

/** What a lab makes of a trace: who calls the program, and what its moves and its end mean. */
export interface Staging
  extends Interpreter, Pick<Program<object>, 'actor' | 'squareOf' | 'depthOf'> {
  /** What the program is called, if not by the file that it starts in. */
  readonly name?: string;
  /** What the class diagram is read from, and the classes that the lab adds to it. */
  readonly sources: readonly SourceFile[];
  readonly given: readonly ClassOutline[];
  variables?(context: object): Readonly<Record<string, string>>;
}

/**
 * All that the rest of Chalkstep knows of a lab. Beside `lab.ts`, its folder may hold `page.tsx`
 * (src/ui/lab-page.ts) and `commands.ts` (src/node/lab-commands.ts). docs/adding-a-lab.md has more.
 */
export interface Lab<Input = unknown, Context = unknown>
  extends Openable<Input, Context>, Described, Parts<Context>, Printed<Context> {
  /** How a report shows an input that is no board: as tables, each with its header first. */
  inputTables?(input: Input): Table[];
  statedInput?(input: Input): StatedInput;
  vocabulary?(): Promise<Vocabulary<Input, Context>>;
  /** An exercise for students to do in code of their own, whose traces are played on the board. */
  assignment?(): Promise<Assignment>;
  /** Set where its runs are traces with no board. */
  stage?(run: Run<Input>, trace: Trace): Staging;
}
