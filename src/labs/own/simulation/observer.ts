import type {
  AnyActor,
  AnyActorLogic,
  AnyEventObject,
  AnyMachineSnapshot,
  InspectedMicrostepEvent,
  InspectionEvent,
} from 'xstate';
import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Call, Lifeline } from '../../../../machines/kit/message.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import { transitionKey } from '../../../timeline/transition-key.ts';
import { valueText } from '../values.ts';
import type { Cast, Role } from './cast.ts';
import { CLOCK, USER } from './happening.ts';
import type { Happening, Standing } from './happening.ts';
import { keep } from './keep.ts';
import { signalOf } from './signal.ts';
import type { Surroundings } from './surroundings.ts';
import type { CallWatcher } from './watch-classes.ts';

/** What one line from the user may set off. Every step is kept, with a copy of what changed. */
const MOST_STEPS = 100_000;
const MOST_VALUES = 30_000_000;
const END = { kind: 'end', value: undefined } as const;

/** Watches a live system of actors, and cuts what it does into steps. */
export class Observer {
  /** Set once the system has run too long. A machine may catch the error, so it is thrown until the end. */
  overrun: InputError | undefined;
  private readonly cast: Cast;
  private readonly surroundings: Surroundings;
  private readonly senders = new WeakMap<object, Lifeline>();
  /** Who is running, the innermost last. */
  private readonly running: Lifeline[] = [];
  private root: Role | undefined;
  private happenings: Happening[] = [];
  /** The latest step, while the move that it leads to may still join it. */
  private open: Happening | undefined;
  /** The actors that have been handed an event, and have yet to move on it. */
  private readonly handed = new WeakSet<Role>();
  private spent = { steps: 0, values: 0 };

  constructor(cast: Cast, surroundings: Surroundings) {
    this.cast = cast;
    this.surroundings = surroundings;
  }

  readonly inspect = (seen: InspectionEvent): void => {
    const role = this.cast.of(seen.actorRef) ?? this.admit(seen.actorRef as AnyActor);
    if (seen.type === '@xstate.microstep') this.noteMove(role, seen);
    else if (seen.type === '@xstate.event') {
      const source = this.cast.of(seen.sourceRef);
      const isOwnDelay = source === role && this.running.at(-1) === CLOCK;
      const sender = isOwnDelay ? CLOCK : (source?.lifeline ?? this.running.at(-1) ?? USER);
      this.senders.set(seen.event, sender);
    } else if (seen.type === '@xstate.snapshot') {
      role.isStarted = true;
      role.snapshot ??= this.kept(role, role.actor.getSnapshot() as AnyMachineSnapshot);
    }
  };

  readonly watchCall: CallWatcher = (target, operation, given, run) => {
    const { name } = target as { name?: unknown };
    const to = `${typeof name === 'string' ? name : ''}:${target.constructor.name}`;
    const from = this.running.at(-1) ?? this.root?.lifeline;
    const values = given.map((value) => valueText(value, 40));
    this.begin({ kind: 'call', from, to, operation, values, signal: false });
    let result: unknown;
    try {
      return (result = this.as(to, run));
    } finally {
      const value = result === undefined ? undefined : valueText(result, 40);
      this.happenings.at(-1)?.messages.push({ kind: 'end', value });
    }
  };

  as<Result>(lifeline: Lifeline, action: () => Result): Result {
    this.running.push(lifeline);
    try {
      return action();
    } finally {
      this.running.pop();
    }
  }

  spend(steps: number, values = 0): void {
    const spent = this.spent;
    if ((spent.steps += steps) > MOST_STEPS || (spent.values += values) > MOST_VALUES) {
      throw (this.overrun ??= new InputError(
        `the machine has not come to rest after ${withCommas(Math.min(spent.steps, MOST_STEPS))} steps`,
        'look for a loop of "always" transitions, events or delays, or give it less to do at once',
      ));
    }
  }

  /** Notes where the machine stands once it is made, unless it has already moved. */
  noteMade(): void {
    const { root } = this;
    if (root) root.snapshot ??= this.kept(root, root.actor.getSnapshot() as AnyMachineSnapshot);
  }

  /** Hands over the steps since the last call, and how things stand now that all is quiet. */
  collect(): { happenings: Happening[]; rest: Standing } {
    const { happenings, root } = this;
    if (root) root.snapshot = this.kept(root, root.actor.getSnapshot() as AnyMachineSnapshot);
    this.happenings = [];
    this.open = undefined;
    this.spent = { steps: 0, values: 0 };
    return { happenings, rest: this.standing() };
  }

  /** An event is noted when its actor takes it, which for a busy actor is later than its sending. */
  private admit(actor: AnyActor): Role {
    const role = this.cast.add(actor);
    const logic = actor.logic as AnyActorLogic;
    const transition: AnyActorLogic['transition'] = (snapshot, event: AnyEventObject, scope) => {
      if (event.type !== 'xstate.stop') {
        this.begin(signalOf(this.senders.get(event) ?? USER, role.lifeline, event)).messages.push(
          END,
        );
        this.handed.add(role);
      }
      return this.as(role.lifeline, (): unknown => logic.transition(snapshot, event, scope));
    };
    // A promise would settle in real time, so its function is not called and the user settles it.
    const changes = role.isPromise ? { transition, start: undefined } : { transition };
    actor.logic = Object.assign(Object.create(logic) as AnyActorLogic, changes);
    this.root ??= role;
    return role;
  }

  private noteMove(role: Role, { event, snapshot, _transitions }: InspectedMicrostepEvent): void {
    const { name, machine, lifeline, snapshot: before } = role;
    const isRoot = role === this.root;
    const isDelivered = this.handed.delete(role);
    if (!machine || event.type === 'xstate.stop') return;
    // Of a child, only where it stands once it has started is shown.
    if (!isRoot && !before) return this.spend(1);
    const after = (role.snapshot = this.kept(
      role,
      snapshot as AnyMachineSnapshot,
    ) as AnyMachineSnapshot);
    const isEventless = _transitions.some(({ eventType }) => !eventType);
    const isRaised = !isDelivered && !isEventless;
    if (isRaised && _transitions.length === 0) return this.spend(1);
    if (isRaised) this.begin(signalOf(lifeline, lifeline, event)).messages.push(END);
    const happening = this.open ?? this.begin();
    const transitions = _transitions.map(transitionKey);
    happening.move = { name, machine, isRoot, event, isEventless, transitions, before, after };
    happening.standing = this.standing();
    happening.logged.push(...this.surroundings.logged.splice(0));
    this.open = undefined;
  }

  private begin(call?: Call): Happening {
    this.spend(1);
    this.happenings.at(-1)?.logged.push(...this.surroundings.logged.splice(0));
    this.open = { messages: call ? [call] : [], logged: [], standing: this.standing() };
    this.happenings.push(this.open);
    return this.open;
  }

  private kept(role: Role, snapshot: AnyMachineSnapshot): AnyMachineSnapshot | undefined {
    if (!role.machine) return undefined;
    if (role !== this.root) return snapshot;
    const spend = (values: number): void => this.spend(0, values);
    return { ...snapshot, context: keep<unknown>(snapshot.context, role.snapshot?.context, spend) };
  }

  private standing(): Standing {
    const { clock } = this.surroundings;
    const children = this.cast
      .living()
      .filter((role) => role !== this.root && role.isStarted)
      .map(({ name, isPromise, machine, snapshot }) => ({ name, isPromise, machine, snapshot }));
    this.spend(0, children.length);
    return { snapshot: this.root?.snapshot, children, time: clock.now, untilNext: clock.untilNext };
  }
}
