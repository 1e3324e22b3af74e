import type { AnyMachineSnapshot } from 'xstate';
import { listed } from '../../../machines/kit/words.ts';
import { lifelineName } from '../../timeline/call-text.ts';
import { blaming } from './fault.ts';
import type { Definition } from './find-definition.ts';
import { labStateOf } from './frame.ts';
import { leavesOf } from './machines.ts';
import type { Happening, Move } from './simulation/happening.ts';
import { eventParts } from './simulation/signal.ts';
import { durationText, valueText } from './values.ts';

const MOST_CHANGES = 3;

export function openingCaption(name: string, snapshot: AnyMachineSnapshot): string {
  const states = listed(leavesOf(snapshot));
  return `${name} starts${states && ` in ${states}`}.`;
}

/** `earlier` is the teacher's machine at the step before. */
export function captionOf(
  definition: Definition,
  { move, messages: [message], standing }: Happening,
  earlier: AnyMachineSnapshot,
): string {
  if (move?.isRoot) {
    const now = { ...labStateOf(move.after), event: move.event, before: labStateOf(earlier) };
    const own = blaming('the caption', () => definition.caption?.(now));
    return typeof own === 'string' && own ? own : moveSentence(move, earlier);
  }
  if (move) return moveSentence(move, move.before ?? move.after);
  if (message?.kind !== 'call')
    return `Time passes: the clock is at ${durationText(standing.time)}.`;
  const [from, to] = [lifelineName(message.from ?? ''), lifelineName(message.to)];
  if (!message.signal)
    return `${from} calls ${to}.${message.operation}(${message.values.join(', ')}).`;
  return `${to} gets ${labelOf(message)} from ${from === 'You' ? 'you' : from}.`;
}

function labelOf({ operation, values }: { operation: string; values: readonly unknown[] }): string {
  return values.length > 0 ? `${operation}(${values.join(', ')})` : operation;
}

function moveSentence(move: Move, before: AnyMachineSnapshot): string {
  const { name, event, isEventless, transitions, after } = move;
  const [was, is] = [leavesOf(before), leavesOf(after)];
  const label = labelOf(eventParts(event));
  const where = is.length > 0 ? ` in ${listed(is)}` : '';
  if (transitions.length === 0) return `${name} ignores ${label}${where}.`;
  const [left, entered] = [
    was.filter((one) => !is.includes(one)),
    is.filter((one) => !was.includes(one)),
  ];
  const went =
    entered.length > 0
      ? `goes from ${listed(left)} to ${listed(entered)}`
      : `stays${where || ' as it is'}`;
  const changes = move.isRoot ? changesOf(before, after) : '';
  return `${isEventless ? '' : `${label}: `}${name} ${went}${changes && `; ${changes}`}.`;
}

function changesOf(before: AnyMachineSnapshot, after: AnyMachineSnapshot): string {
  const was = (before.context ?? {}) as Record<string, unknown>;
  const changes = Object.entries((after.context ?? {}) as object)
    .filter(
      ([name, value]) =>
        value !== was[name] && valueText(value, Infinity) !== valueText(was[name], Infinity),
    )
    .map(([name, value]) => `${name} = ${valueText(value, 30)}`);
  return [...changes.slice(0, MOST_CHANGES), ...(changes.length > MOST_CHANGES ? ['…'] : [])].join(
    ', ',
  );
}
