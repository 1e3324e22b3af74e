import type { AnyActor, AnyActorLogic, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { Lifeline } from '../../../../machines/kit/message.ts';
import { classNameOf, idOf, isMachine } from '../machines.ts';
import { actorNames } from '../values.ts';

export const RESOLVE = 'xstate.promise.resolve';
export const REJECT = 'xstate.promise.reject';

/** One actor of a run. */
export interface Role {
  readonly actor: AnyActor;
  readonly name: string;
  readonly lifeline: Lifeline;
  readonly machine: AnyStateMachine | undefined;
  readonly isPromise: boolean;
  isStarted: boolean;
  /** For a machine: where it stands, which inside an event is ahead of `getSnapshot`. */
  snapshot?: AnyMachineSnapshot;
}

/** Names the actors of a run as they appear. The first is the teacher's machine. */
export class Cast {
  private readonly roles = new WeakMap<object, Role>();
  private readonly family: ReadonlyMap<AnyStateMachine, string>;
  private present: Role[] = [];

  constructor(family: ReadonlyMap<AnyStateMachine, string>) {
    this.family = family;
  }

  add(actor: AnyActor): Role {
    const logic = actor.logic as AnyActorLogic;
    const machine = isMachine(logic) ? logic : undefined;
    const isPromise = !machine && isPromiseLogic(logic);
    const machineName = machine && (this.family.get(machine) ?? idOf(machine));
    const source = typeof actor.src === 'string' && !actor.src.startsWith('xstate.') && actor.src;
    const given = !/^(x:\d+$|\d+\.)/.test(actor.id) && actor.id;
    const stem = (given || source || machineName || (isPromise ? 'promise' : 'actor')).replace(
      /[\s:]/g,
      '-',
    );

    // An actor that is invoked again takes its old name, and so its old lifeline.
    const rivals = new Set(given ? [] : this.living().map(({ name }) => name));
    let name = stem;
    for (let number = 2; rivals.has(name); number += 1) name = `${stem}${number}`;
    const kind = machine ? classNameOf(machineName ?? '') : isPromise ? 'Promise' : 'Actor';
    const role = { actor, name, lifeline: `${name}:${kind}`, machine, isPromise, isStarted: false };
    actorNames.set(actor, name);
    this.roles.set(actor, role);
    this.present.push(role);
    return role;
  }

  of(actor: object | undefined): Role | undefined {
    return actor && this.roles.get(actor);
  }

  /** Those that have not ended. */
  living(): readonly Role[] {
    return (this.present = this.present.filter(
      ({ actor, isStarted }) =>
        !isStarted || (actor.getSnapshot() as { status: string }).status === 'active',
    ));
  }
}

/** XState does not mark `fromPromise`, but only its logic is done when told of a result. */
function isPromiseLogic(logic: AnyActorLogic): boolean {
  if (!logic.start) return false;
  try {
    const after = logic.transition({ status: 'active' }, { type: RESOLVE }, {} as never) as unknown;
    return (after as { status: string }).status === 'done';
  } catch {
    return false;
  }
}
