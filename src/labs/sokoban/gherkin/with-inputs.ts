import type { ManualRow, Phrase } from '../../../spec/manual-case.ts';
import { readDeeds } from './read-action.ts';

/** An Input cell may finish its action ("Press the button", "UP"). Otherwise it stands by itself. */
export function withInputs({ actions, inputs }: ManualRow): readonly Phrase[] {
  const [action, input] = [actions.at(-1), inputs[0]];
  if (!action || !input || inputs.length > 1) return [...actions, ...inputs];
  const stem = action.text.replace(/[.:]$/, '');
  const joinings = [`${stem} ${input.text}`, stem.replace(/\b(?=button|key)/i, `${input.text} `)];
  const text = joinings.find((one) => one !== stem && readDeeds(one));
  if (text) return [...actions.slice(0, -1), { ...action, text }];
  // "Press the UP button", with "UP" as its input, is one press.
  const [deed, echo] = [readDeeds(action.text)?.at(-1), readDeeds(input.text)];
  const isEcho =
    echo?.length === 1 &&
    echo[0]?.action === deed?.action &&
    [1, deed?.count].includes(echo[0]?.count);
  return isEcho ? actions : [...actions, input];
}
