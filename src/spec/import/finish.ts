import type { ManualRow, Phrase } from '../manual-case.ts';
import type { Warn } from './document.ts';
import type { Draft, DraftRow } from './draft.ts';
import { itemsOf, pairedRows } from './lists.ts';

/** Beside a table of steps, labelled actions prepare for it. Without one, they are the steps. */
export function finish(draft: Draft, warn: Warn): void {
  const rows = [...draft.rows];
  const hasTable = rows.length > 0;
  if (!hasTable) draft.procedure = draft.procedure.map((one) => ({ ...one, describes: false }));
  for (const { role, phrases, where, inRow } of draft.labelled) {
    const items = itemsOf(phrases, role === 'outputs');
    if (hasTable && role !== 'outputs') {
      for (const { text } of items)
        draft.procedure.push({ text, where, describes: inRow && role === 'inputs' });
      continue;
    }
    const last = rows.at(-1);
    const isNewRow = !last || (role !== 'outputs' && last.outputs.length > 0);
    const row: DraftRow = isNewRow
      ? { actions: [], inputs: [], outputs: [], where }
      : (rows.pop() as DraftRow);
    rows.push({ ...row, [role]: [...row[role], ...items] });
  }
  draft.rows.length = 0;
  for (const row of rows) {
    const paired = pairedRows(row);
    if (paired)
      warn('Each numbered expectation is checked after the action with its number.', row.where);
    for (const one of paired ?? scriptRows(row) ?? [row])
      draft.rows.push({ ...one, outputs: [...one.outputs], where: row.where });
  }
}

const CHECK_MARK = /^(expected( results?)?:|then\b)\s*/i;
const ACTION_MARK = /^(step description:|given\b|when\b)\s*/i;

/** One cell may hold a whole script: in Gherkin, or with "Expected Result:" after each step. */
function scriptRows({ actions, inputs, outputs }: ManualRow): ManualRow[] | undefined {
  const isGherkin = ACTION_MARK.test(actions[0]?.text ?? '');
  const hasChecks = actions.some(
    ({ text }) => CHECK_MARK.test(text) && (isGherkin || /^expected/i.test(text)),
  );
  if (!hasChecks || inputs.length + outputs.length > 0) return undefined;
  const rows: { actions: Phrase[]; inputs: []; outputs: Phrase[] }[] = [];
  let isChecking = false;
  for (const phrase of actions) {
    const acts = ACTION_MARK.test(phrase.text) || phrase.item !== undefined;
    const checks = CHECK_MARK.test(phrase.text);
    if (rows.length === 0 || (isChecking && acts && !checks))
      rows.push({ actions: [], inputs: [], outputs: [] });
    isChecking = checks || (isChecking && !acts);
    const text = phrase.text
      .replace(CHECK_MARK, '')
      .replace(ACTION_MARK, '')
      .replace(/^(and|but) /i, '');
    if (text) rows.at(-1)?.[isChecking ? 'outputs' : 'actions'].push({ ...phrase, text });
  }
  return rows;
}
