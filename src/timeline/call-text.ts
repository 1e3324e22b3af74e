import { parseLifeline } from '../../machines/kit/message.ts';
import type { Lifeline, Value } from '../../machines/kit/message.ts';
import type { CallIndex, IndexedCall } from './call-index.ts';

export type Sent = Pick<IndexedCall, 'kind' | 'from' | 'to' | 'operation' | 'values'>;

/** `solveMaze(3, 4, 5)`, or for a fragment `loop [idle ticks]`. */
export function callLabel({ kind, operation, values }: Sent): string {
  return kind === 'fragment'
    ? `${operation} [${values.join('')}]`
    : `${operation}(${values.join(', ')})`;
}

/** What a finished call gave back: `5`, or `throws RangeError: too big`. */
export function resultText({
  result = '',
  isThrown,
}: Pick<IndexedCall, 'result' | 'isThrown'>): string {
  return `${isThrown ? 'throws ' : ''}${result}`;
}

/** A call as the sequence diagram writes it. */
export function messageLabel(call: Sent & Pick<IndexedCall, 'creates'>): string {
  return `${call.creates ? '«create» ' : ''}${callLabel(call)}`;
}

export function lifelineName(lifeline: Lifeline): string {
  const { name, className } = parseLifeline(lifeline);
  return name || (className ?? '');
}

/** The call that starts in a step, if one does. */
export function callStartedAt(calls: CallIndex, step: number): IndexedCall | undefined {
  const last = calls.lastStartedBy(step);
  return last > calls.lastStartedBy(step - 1) ? calls.at(last) : undefined;
}

/** The sentence for a step whose lab said none. */
export function plainCaption(calls: CallIndex, step: number): string | undefined {
  const call = callStartedAt(calls, step);
  return call && callSentence(call, call.endStep === step ? call.result : undefined);
}

export function callSentence(call: Sent, result: Value | undefined): string {
  if (call.kind === 'fragment') return `Enter ${callLabel(call)}.`;
  const [from, to] = [lifelineName(call.from), lifelineName(call.to)];
  if (call.kind === 'signal') return `${from} sends ${callLabel(call)} to ${to}.`;
  const target = call.from === call.to ? 'its own ' : `${to}.`;
  return `${from} calls ${target}${callLabel(call)}${result === undefined ? '' : `, which returns ${result}`}.`;
}
