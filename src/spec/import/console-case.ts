import { counted, quoted } from '../../../machines/kit/words.ts';
import { sentencesOf } from '../manual-case.ts';
import type { Phrase } from '../manual-case.ts';
import { ENDS, outputStep, STARTS, typingStep } from '../program/written.ts';
import type { WrittenStep } from '../scenario-text.ts';
import {
  endsProgram,
  isLiteral,
  isNothing,
  lineIn,
  quotedOutput,
  startsProgram,
  typedBy,
} from './console-words.ts';
import { spelled } from './context.ts';
import type { Vocabulary } from './context.ts';
import type { Warn } from './document.ts';
import type { Draft, DraftRow } from './draft.ts';
import { isStep } from './procedure.ts';
import type { Line } from './procedure.ts';

const textsOf = (cell: readonly Phrase[]): string[] =>
  cell.map(({ text }) => text).filter((text) => !isNothing(text));

function actionStep(sentence: string, program: Vocabulary): WrittenStep {
  const line = typedBy(sentence);
  if (line !== undefined) return typingStep(line);
  return startsProgram(sentence) ? STARTS : { keyword: 'When', text: spelled(sentence, program) };
}

/** Beside input that is typed, the action's last sentence only says what that input is for. */
function acting({ actions, inputs }: DraftRow, program: Vocabulary): (WrittenStep | string)[] {
  const sentences = textsOf(actions).flatMap(sentencesOf);
  const purpose = sentences.at(-1) ?? '';
  const lines = textsOf(inputs).map((text) => {
    const isKnown = program.lookUp(spelled(text, program));
    const line = isKnown ? undefined : lineIn(text, purpose);
    return line === undefined ? actionStep(text, program) : typingStep(line);
  });
  const isTyped = lines.length > 0 && lines.every(({ text }) => program.lookUp(text));
  const done = sentences.map((sentence) => actionStep(sentence, program));
  const last = done.at(-1);
  const isPurpose = isTyped && last && (!program.lookUp(last.text) || last.text === lines[0]?.text);
  return [...(isPurpose ? [...done.slice(0, -1), purpose] : done), ...lines];
}

function checking(paragraph: string, program: Vocabulary, guesses: string[]): WrittenStep[] {
  const understood = (sentence: string): WrittenStep | undefined => {
    const [text, printed] = [spelled(sentence, program), quotedOutput(sentence)];
    if (program.lookUp(text)) return { keyword: 'Then', text };
    if (printed)
      return outputStep(printed.isAbsent ? 'does not contain' : 'contains', printed.text);
    return endsProgram(sentence) ? ENDS : undefined;
  };
  const sentences = sentencesOf(paragraph);
  if (sentences.some(understood) || !isLiteral(paragraph))
    return sentences.map((text) => understood(text) ?? { keyword: 'Then', text });
  guesses.push(paragraph);
  return [outputStep('contains', paragraph)];
}

/** Whether a case starts a program or types into one, in words that can be followed. */
export function usesConsole(
  { rows }: Draft,
  before: readonly Line[],
  program: Vocabulary,
): boolean {
  const steps = [
    ...before.filter(isStep).map(({ text }) => actionStep(text, program)),
    ...rows.flatMap((row) => acting(row, program)),
  ];
  return steps.some((step) => typeof step !== 'string' && program.lookUp(step.text));
}

/** A case as steps for the user's own program. What is not literal stays as it is, for a phrase file. */
export function consoleLines(
  { rows }: Draft,
  before: readonly Line[],
  program: Vocabulary,
  warn: Warn,
): Line[] {
  const lines = before.map((line): Line => {
    const step = isStep(line) && actionStep(line.text, program);
    return step && program.lookUp(step.text) ? { ...line, text: step.text } : line;
  });
  const guesses: string[] = [];
  let guessedAt: DraftRow['where'] | undefined;
  rows.forEach((row, index) => {
    const checks = textsOf(row.outputs).flatMap((text) => checking(text, program, guesses));
    if (guesses.length > 0) guessedAt ??= row.where;
    lines.push(`Row ${index + 1}`);
    for (const step of [...acting(row, program), ...checks])
      lines.push(typeof step === 'string' ? step : { ...step, where: row.where });
  });
  if (guesses[0])
    warn(
      `${counted(guesses.length, 'expectation')} without quotes will be looked for in the output; the first is ${quoted(guesses[0])}.`,
      guessedAt,
    );
  return lines;
}
