import type { Square } from '../../machines/kit/square.ts';
import type { ClassModel } from '../diagrams/class/model.ts';
import { diagramViews } from '../diagrams/view.ts';
import type { View } from '../diagrams/view.ts';
import type { LabFile } from '../export/subject.ts';
import type { Phrasebook } from '../spec/manual-case.ts';
import type { WrittenStep } from '../spec/scenario-text.ts';
import type { StepDefinition, Table } from '../spec/step-definition.ts';
import type { Openable } from '../timeline/new-run.ts';
import type { Questioner } from '../timeline/question.ts';
import type { Options, Run } from '../timeline/run.ts';
import type { Timeline } from '../timeline/timeline.ts';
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

/**
 * All that the rest of Chalkstep knows of a lab. Beside `lab.ts`, its folder may hold `page.tsx`
 * (src/ui/lab-page.ts) and `commands.ts` (src/node/lab-commands.ts). docs/adding-a-lab.md has more.
 */
export interface Lab<Input = unknown, Context = unknown>
  extends Openable<Input, Context>, Questioner<Context> {
  readonly title: string;
  /** What it teaches, in a sentence. */
  readonly teaches: string;
  /** What a user's file is called ("a maze"). A lab that reads none leaves it out. */
  readonly reads?: string;
  /** Whether the seed changes anything. */
  readonly seeded: boolean;
  readonly board: View<Context>;
  /** Figures of its own, beside the diagrams that every lab has. */
  readonly views?: readonly View<Context>[];
  readonly files?: readonly LabFile<Context>[];
  readonly queries?: readonly FileQuery[];
  /** An exercise for students to do in code of their own. */
  assignment?(): Promise<Assignment>;
  /** Set where the steps are a student's. `code` is there if it ran in the sandbox. */
  readonly student?: { readonly builtIn: Lab; readonly name: string; readonly code?: string };
  classes(): Promise<ClassModel>;
  vocabulary(): Promise<Vocabulary<Input, Context>>;
  /** How a report shows an input that is no board: as tables, each with its header first. */
  inputTables?(input: Input): Table[];
  /** What the Variables panel shows, by name. */
  variables(context: Context): Readonly<Record<string, string>>;
  /** What the Output panel shows. */
  lists?(context: Context): TextList[];
  /** What `run` prints at the end, for a person. */
  summary(context: Context): string;
  /** The lines that a console game has printed so far. With this, `run` is playable on a terminal. */
  transcript?(context: Context): {
    readonly length: number;
    get(index: number): string | undefined;
  };
}

export function viewsOf(lab: Lab): View[] {
  return [lab.board, ...diagramViews(() => lab.classes()), ...(lab.views ?? [])];
}
