import { parseLifeline } from '../../../machines/kit/message.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { ClassModel } from '../../sources/class-model.ts';
import { callLabel, callStartedAt } from '../../timeline/call-text.ts';
import type { Routine, Trace } from '../../trace/trace.ts';
import type { World } from '../world.ts';
import { stepsIn } from './landmarks.ts';

/** One call of the program's. */
export interface Made {
  readonly step: number;
  readonly routine: Routine;
  /** The class of its object, which may be a subclass of the routine's owner. */
  readonly className: string;
  readonly caller: Made | undefined;
  /** How many calls of its routine are open, with this one. */
  readonly depth: number;
  /** False where a paused call goes on. */
  readonly isNew: boolean;
}

/** The calls up to the cursor, in order. */
export function callsMade(trace: Trace, { timeline, cursor }: World): Made[] {
  timeline.recordTo(cursor);
  const made: Made[] = [];
  const routines = new Map<number, Routine>();
  const depths = new Map<Routine, number>();
  let top: Made | undefined;
  for (const [event, step] of stepsIn(trace, cursor)) {
    const [kind] = event;
    if ((kind === 'return' || kind === 'throw' || kind === 'pause') && top) {
      depths.set(top.routine, top.depth - 1);
      top = top.caller;
    }
    if (event[0] !== 'call' && event[0] !== 'create' && event[0] !== 'resume') continue;
    const routine = event[0] === 'resume' ? routines.get(event[2]) : trace.routines[event[3]];
    if (!routine) continue;
    routines.set(event[2], routine);
    const { to } = timeline.calls.routeOf(timeline.calls.lastStartedBy(step));
    const depth = (depths.get(routine) ?? 0) + 1;
    depths.set(routine, depth);
    const className = parseLifeline(to).className ?? routine.owner;
    top = { step, routine, className, caller: top, depth, isNew: kind !== 'resume' };
    if (top.isNew) made.push(top);
  }
  return made;
}

export const nameOfCall = ({ className, routine }: Made): string =>
  /\.\w+$/.test(className) || className === routine.name
    ? routine.name
    : `${className}.${routine.name}`;

/** With its arguments. */
export function labelOfCall({ timeline }: World, { step }: Made): string {
  const call = callStartedAt(timeline.calls, step);
  return call ? callLabel(call) : '';
}

const plainName = (name: string): string => name.replace(/ \(.*/, '');

/**
 * The test for the calls that a scenario means by `Class`, `function` or `Class.method`. A class
 * stands for its subclasses too. A name that the program lacks would let every "never" pass, so it fails.
 */
export function callsCalled(
  written: string,
  model: ClassModel,
  trace: Trace,
): (call: Made) => boolean {
  const name = written.replace(/^`|`$/g, '').replace(/\(\)$/, '');
  const family = (head: string): Set<string> => {
    const owners = [
      ...model.classes.map((one) => one.name),
      ...trace.routines.map(({ owner }) => owner),
    ];
    const found = new Set(
      owners.filter((one) => [one, one.replace(/^.*\/|\.\w+$/g, '')].map(plainName).includes(head)),
    );
    for (const parent of found)
      for (const { kind, from, to } of model.relations)
        if (to === parent && (kind === 'extends' || kind === 'implements')) found.add(from);
    return new Set([...found].map(plainName));
  };
  const isIn = (classes: Set<string>, { className, routine }: Made): boolean =>
    classes.has(className) || classes.has(routine.owner);
  const operations = new Set([
    ...trace.routines.map((routine) => routine.name),
    ...model.classes.flatMap((one) => one.operations.map((operation) => operation.name)),
  ]);

  const whole = family(name);
  // A function wins over the file that is named after it.
  const isClass = model.classes.some(
    (one) => one.kind !== 'module' && plainName(one.name) === name,
  );
  if (operations.has(name) && !isClass) return ({ routine }) => routine.name === name;
  if (whole.size > 0) return (call) => isIn(whole, call);
  const [, head = '', method = ''] = /^(.+)\.([^.]+)$/.exec(name) ?? [];
  const classes = family(head);
  if (classes.size > 0 && operations.has(method))
    return (call) => call.routine.name === method && isIn(classes, call);
  throw new Error(`The program has no class, function or method called ${quoted(name)}.`);
}
