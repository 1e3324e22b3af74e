import { counted, quoted } from '../../../machines/kit/words.ts';
import type { WrittenScenario, WrittenStep } from '../scenario-text.ts';
import { caseSteps } from './case-steps.ts';
import type { CaseSteps, Subject } from './case-steps.ts';
import type { ImportContext } from './context.ts';
import { tooLarge } from './document.ts';
import type { Warn } from './document.ts';
import type { Draft } from './draft.ts';
import { isStep, procedureOf } from './procedure.ts';

const MOST_STEPS = 200_000;
const DEEPEST_REFERENCE = 100;
/** No definition matches this, so a case that checks nothing cannot pass. */
const MISSING_CHECK: WrittenStep = { keyword: 'Then', text: 'the table should say what to expect' };

const numberOf = (name: string): string | undefined =>
  /^(?:test ?case|TC)[\s#:_-]*0*(\d+)\b/i.exec(name)?.[1];

/** Writes each case as a scenario, with the steps of the cases that it refers to. */
export function writeCases(
  title: string,
  cases: readonly Draft[],
  chosen: Subject | undefined,
  context: ImportContext,
  warn: Warn,
): WrittenScenario[] {
  const written = new Map<Draft, CaseSteps | undefined>();
  let [depth, size] = [0, 0];
  const stepsOfCase = (number: string): readonly WrittenStep[] | undefined => {
    const own = cases.find(({ name }) => numberOf(name) === number);
    const steps = own
      ? write(own)?.lines.filter(isStep)
      : context.scenarios.find(({ name }) => numberOf(name) === number)?.steps;
    count(steps?.length ?? 0);
    return steps;
  };
  const count = (steps: number): void => {
    if ((size += steps) > MOST_STEPS) throw tooLarge('its cases have more than 200,000 steps');
  };
  const write = (draft: Draft): CaseSteps | undefined => {
    // A case that refers to itself, however indirectly, finds nothing, and the sentence stays undefined.
    if (written.has(draft) || depth > DEEPEST_REFERENCE) return written.get(draft);
    written.set(draft, undefined);
    depth += 1;
    const steps = caseSteps(
      draft,
      procedureOf(draft, context, stepsOfCase, warn),
      chosen,
      context,
      warn,
    );
    depth -= 1;
    return written.set(draft, steps).get(draft);
  };
  for (const { rows, procedure } of cases) {
    count(procedure.length);
    for (const { actions, inputs, outputs } of rows)
      count(actions.length + inputs.length + outputs.length);
  }

  return cases.map((draft, index) => {
    const { lines, lab, checks } = write(draft) as CaseSteps;
    const name = draft.name || (cases.length > 1 ? `${title} ${index + 1}` : title);
    const isProgram = lab === context.program;
    const { lookUp } = isProgram ? context.program : context;
    const unknown = lines.filter(isStep).filter(({ text }) => !lookUp(text));
    if (unknown[0]) {
      const mend = isProgram ? ' Put literal text in quotes, or write a phrase for each.' : '';
      const reason = lab ? mend : ' Nothing shows which lab this case is for.';
      warn(
        `${counted(unknown.length, 'sentence')} not understood will stay undefined; the first is ${quoted(unknown[0].text)}.${reason}`,
        unknown[0].where,
        !lab,
      );
    }
    if (!checks)
      warn(
        `${quoted(name)} expects nothing, so it cannot pass.`,
        draft.rows[0]?.where ?? draft.cells.at(-1)?.where,
      );
    else if (
      draft.procedure.length === 0 &&
      draft.rows.every((row) => row.actions.length + row.inputs.length === 0)
    )
      warn(`${quoted(name)} has no action, so it checks only the start.`, draft.rows[0]?.where);
    return {
      name,
      tags: [...draft.requirements].map((number) => `@REQ-${number}`),
      description: descriptionOf(draft, context),
      steps: checks ? lines : [...lines, MISSING_CHECK],
    };
  });
}

function descriptionOf(
  { heading, isNamed, name, purpose, notes }: Draft,
  { lookUp }: ImportContext,
): string[] {
  // Bare, a description that reads as a step would be refused as a step without its keyword.
  const line = (label: string, text: string): string =>
    `${label}: ${lookUp(text) ? `(${text})` : text}`;
  const purposes = [...(isNamed && heading ? [heading] : []), ...purpose].filter(
    (text) => text !== name,
  );
  return [
    ...purposes.map((text) => line('Purpose', text)),
    ...notes.map((text) => line('Note', text)),
  ];
}
