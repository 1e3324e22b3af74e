import { counted, someOf } from '../../../machines/kit/words.ts';
import { callsOf, globalsOf, variablesOf } from '../../trace/scopes.ts';
import { show } from '../../trace/show.ts';
import type { Layout } from './layout.ts';

const BLIND = 'Only the calls are known from here on.';

/** The picture in words: the running code's variables, and the structures beside them. */
export function describe({ memory, blocks }: Layout): string {
  const calls = `${counted(memory.depth, 'call is', 'calls are')} open.`;
  if (memory.isBlind) return `${calls} ${BLIND}`;
  const [call] = callsOf(memory);
  const variables = (call ? variablesOf(memory, call.frame) : globalsOf(memory)).map(
    ({ name, value, step }) =>
      `${name} is ${step === memory.step ? 'now ' : ''}${show(memory, value, 1)}`,
  );
  const where = call ? `In ${call.frame.routine.name}` : 'At the top level';
  const objects =
    blocks.length > 0 ? ` Objects: ${someOf(blocks.map(({ summary }) => summary))}.` : '';
  return `${calls} ${where}, ${someOf(variables) || 'there are no variables yet'}.${objects}`;
}
