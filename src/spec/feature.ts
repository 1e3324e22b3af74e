import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import type * as Gherkin from '@cucumber/messages';
import { InputError } from '../../machines/kit/input-error.ts';
import { quoted } from '../../machines/kit/words.ts';
import { cleanFeature, dialectOf } from './clean-feature.ts';
import { lookalikeIn } from './lookalikes.ts';
import type { Described } from './lookalikes.ts';
import type { WrittenStep } from './scenario-text.ts';

export interface Step extends WrittenStep {
  readonly line: number;
  /** As it is written: "And", or "Soit". `keyword` is what it stands for. */
  readonly word: string;
}

/** One scenario, or one row of an outline, with its background's steps first. */
export interface Scenario {
  readonly file: string;
  readonly name: string;
  readonly description: string;
  /** Its own line; for an outline, the row's. */
  readonly line: number;
  /** The lines that select it: its own, and its heading's. */
  readonly lines: readonly number[];
  readonly tags: readonly string[];
  readonly steps: readonly Step[];
  /** Why it fails whatever its steps do. */
  readonly fault: InputError | undefined;
}

export interface Feature {
  readonly file: string;
  /** The text as Cucumber should read it. */
  readonly text: string;
  readonly name: string;
  readonly scenarios: readonly Scenario[];
  /** Every line that could give a false pass. */
  readonly faults: readonly InputError[];
}

const KEYWORDS: Readonly<Record<string, Step['keyword']>> = { Context: 'Given', Outcome: 'Then' };

/** Throws an `InputError` where the text is not Gherkin. `knows` says whether a text is a defined step. */
export function parseFeature(
  file: string,
  written: string,
  knows: (text: string) => boolean,
): Feature {
  const text = cleanFeature(written);
  let ids = 0;
  const newId = (): string => String(ids++);
  const document = parseDocument(text, newId);
  const around = { lines: text.split('\n'), dialect: dialectOf(text), knows };

  const faults: InputError[] = [];
  const noted = (fault: InputError | undefined): InputError | undefined => (
    fault && faults.push(fault),
    fault
  );
  const steps = new Map<string, Gherkin.Step>();
  const headings = new Map<string, { scenario: Gherkin.Scenario; fault: InputError | undefined }>();
  const walk = (
    parent: Described & { children: readonly Gherkin.FeatureChild[] },
    inherited?: InputError,
  ): void => {
    let above = noted(lookalikeIn(parent, false, around)) ?? inherited;
    for (const { background, scenario, rule } of parent.children) {
      for (const step of (background ?? scenario)?.steps ?? []) steps.set(step.id, step);
      if (background) above = noted(lookalikeIn(background, true, around)) ?? above;
      if (rule) walk(rule, above);
      if (!scenario) continue;
      const fault = noted(lookalikeIn(scenario, true, around) ?? emptiness(scenario));
      for (const examples of scenario.examples) noted(lookalikeIn(examples, false, around));
      headings.set(scenario.id, { scenario, fault: fault ?? above });
    }
  };
  if (document.feature) walk(document.feature);

  const scenarios = compile(document, file, newId).map((pickle): Scenario => {
    const { scenario, fault } = headings.get(pickle.astNodeIds[0] ?? '') ?? {};
    const line = pickle.location?.line ?? 0;
    const examples = scenario?.examples.find(({ tableBody }) =>
      tableBody.some(({ id }) => id === pickle.astNodeIds[1]),
    );
    return {
      file,
      name: pickle.name,
      description: scenario?.description.replace(/^\s+/gm, '') ?? '',
      line,
      lines: [line, scenario?.location.line ?? line, examples?.location.line ?? line],
      tags: pickle.tags.map(({ name }) => name),
      steps: pickle.steps.map((step) => stepOf(step, steps.get(step.astNodeIds[0] ?? ''))),
      fault,
    };
  });
  return { file, text, name: document.feature?.name ?? '', scenarios, faults };
}

function stepOf(
  { text, type, argument }: Gherkin.PickleStep,
  written: Gherkin.Step | undefined,
): Step {
  return {
    line: written?.location.line ?? 0,
    word: written?.keyword.trim() ?? '',
    keyword: KEYWORDS[type ?? ''] ?? 'When',
    text,
    docString: argument?.docString?.content,
    table: argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value)),
  };
}

function emptiness({ steps, examples, location }: Gherkin.Scenario): InputError | undefined {
  if (steps.length === 0)
    return new InputError(
      'this scenario has no steps',
      'add Given, When and Then steps, or remove it',
      location,
    );
  const bare = examples.find(({ tableBody }) => tableBody.length === 0);
  return (
    bare &&
    new InputError(
      'these examples have no rows, so nothing would run',
      'add a row under the header',
      bare.location,
    )
  );
}

function parseDocument(text: string, newId: () => string): Gherkin.GherkinDocument {
  try {
    return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(text);
  } catch (error) {
    type Located = Error & { location?: { line: number; column?: number }; errors?: Located[] };
    const first = (error as Located).errors?.[0] ?? (error as Located);
    if (!first.location) throw error;
    const place = { line: first.location.line, column: first.location.column || 1 };
    const line = text.split('\n')[place.line - 1]?.trim() ?? '';
    throw new InputError(...explained(first.message.replace(/^\(\d+:\d+\): /, ''), line), place);
  }
}

function explained(message: string, line: string): [problem: string, mend: string] {
  if (message.includes('cell count'))
    return ['this row has a different number of cells', 'give every row as many as the first'];
  if (message.includes('#DocStringSeparator, #Other'))
    return ['a doc string is never closed', 'end it with a line of """'];
  if (message.includes('#FeatureLine'))
    return [`${quoted(line)} stands before the feature`, 'start the file with "Feature: NAME"'];
  if (!message.startsWith('expected')) return [message, 'correct this line'];
  return [
    `${quoted(line)} is not a step or a heading`,
    'start it with Given, When, Then, And or Scenario:, or with # if it is a note',
  ];
}
