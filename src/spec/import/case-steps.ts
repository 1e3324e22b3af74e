import { quoted } from '../../../machines/kit/words.ts';
import { sentencesOf } from '../manual-case.ts';
import type { ManualRow, Phrase } from '../manual-case.ts';
import type { WrittenStep } from '../scenario-text.ts';
import { consoleLines, usesConsole } from './console-case.ts';
import { spelled } from './context.ts';
import type { ImportContext, ImportLab, ImportProgram } from './context.ts';
import type { Warn } from './document.ts';
import type { Draft } from './draft.ts';
import { isStep } from './procedure.ts';
import type { Line } from './procedure.ts';

export type Subject = ImportLab | ImportProgram;

export interface CaseSteps {
  readonly lines: readonly Line[];
  readonly lab: Subject | undefined;
  /** Whether any expectation would fail or stay undefined if it did not hold. */
  readonly checks: boolean;
}

/** A case's rows as steps after those of its procedure, in the words of its lab if that is clear. */
export function caseSteps(
  draft: Draft,
  before: readonly Line[],
  chosen: Subject | undefined,
  context: ImportContext,
  warn: Warn,
): CaseSteps {
  const lab = chosen ?? evidentLab(draft, before, context);
  if (lab && 'lookUp' in lab) {
    const lines = consoleLines(draft, before, lab, warn);
    const isCheck = ({ keyword, text }: WrittenStep): boolean =>
      keyword === 'Then' && (lab.lookUp(text)?.keyword ?? keyword) === 'Then';
    return { lines, lab, checks: lines.slice(before.length).filter(isStep).some(isCheck) };
  }
  const legend = draft.procedure.map(({ text }) => text).join(' ');
  const swapped = /italic\w*\b(?:(?!host|underlin)[^.])*\bclient/i.test(legend);
  const rows = swapped ? draft.rows.map(withStylesSwapped) : draft.rows;
  const translated = lab?.phrasebook?.translate(rows) ?? rows.map(wordForWord);

  let checks = false;
  const lines = [...before];
  draft.rows.forEach(({ where, outputs }, index) => {
    lines.push(`Row ${index + 1}`);
    for (const step of translated[index] ?? []) {
      const text = spelled(step.text, context);
      checks ||=
        outputs.length > 0 &&
        step.keyword === 'Then' &&
        (context.lookUp(text) ?? step).keyword === 'Then';
      lines.push({ ...step, text, where });
    }
  });
  const first = lines.find(isStep);
  if (
    !lab ||
    !first ||
    lines.some((line) => isStep(line) && context.lookUp(line.text)?.keyword === 'Given')
  )
    return { lines, lab, checks };
  // A lab with a phrasebook has the example that its course's tables are written for.
  if (!lab.phrasebook && !chosen)
    warn(`The case opens no run, so it starts with ${quoted(lab.opening.text)}.`, first.where);
  return { lines: [{ ...lab.opening, where: first.where }, ...lines], lab, checks };
}

/**
 * The one lab that owns a step of the case, or that recognises a sentence of it. Failing that, a case
 * that uses a console is for the user's program.
 */
function evidentLab(
  draft: Draft,
  before: readonly Line[],
  context: ImportContext,
): Subject | undefined {
  const steps = [...before.filter(isStep), ...draft.rows.flatMap(wordForWord)];
  const sentences = [...new Set(steps.map(({ text }) => text))];
  const owners = new Set(sentences.map((text) => context.lookUp(spelled(text, context))?.lab));
  const said = [draft.name, ...draft.purpose, ...sentences];
  const labs = context.labs.filter(({ id }) => owners.has(id));
  if (labs.length === 0)
    labs.push(
      ...context.labs.filter(({ phrasebook }) => said.some((text) => phrasebook?.recognises(text))),
    );
  const { program } = context;
  const hasLabStep = sentences.some((text) => {
    const words = spelled(text, context);
    return context.lookUp(words) && !program.lookUp(words);
  });
  if (labs.length === 0 && !hasLabStep && usesConsole(draft, before, program)) return program;
  return labs.length === 1 ? labs[0] : undefined;
}

function wordForWord({ actions, inputs, outputs }: ManualRow): WrittenStep[] {
  const steps = (keyword: WrittenStep['keyword'], phrases: readonly Phrase[]): WrittenStep[] =>
    phrases.flatMap(({ text }) => sentencesOf(text)).map((text) => ({ keyword, text }));
  return [...steps('When', [...actions, ...inputs]), ...steps('Then', outputs)];
}

function withStylesSwapped({ actions, inputs, outputs }: ManualRow): ManualRow {
  const swap = (phrases: readonly Phrase[]): Phrase[] =>
    phrases.map((phrase) => ({
      ...phrase,
      style: phrase.style && (phrase.style === 'italic' ? 'underline' : 'italic'),
    }));
  return { actions: swap(actions), inputs: swap(inputs), outputs: swap(outputs) };
}
