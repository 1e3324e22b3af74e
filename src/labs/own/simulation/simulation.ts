import { createActor } from 'xstate';
import type { AnyActor, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../../machines/kit/words.ts';
import { faultIn } from '../fault.ts';
import { familyOf } from '../machines.ts';
import type { Request } from '../read-line.ts';
import { Cast, REJECT, RESOLVE } from './cast.ts';
import { CLOCK } from './happening.ts';
import type { Happening, Standing } from './happening.ts';
import { Observer } from './observer.ts';
import { Surroundings } from './surroundings.ts';
import { watching } from './watch-classes.ts';

/** A timer may make no step, so it is counted as so many values copied. */
const TIMER_COST = 30;

/** All that followed from one request. */
export interface Burst {
  readonly happenings: Happening[];
  readonly rest: Standing;
  /** What was logged after the last of them. */
  readonly logged: readonly string[];
}

/** A teacher's machine with its child actors, alive, on a simulated clock. */
export class Simulation {
  /** Set once the machine has thrown, after which it takes no more. */
  isBroken = false;
  private readonly surroundings: Surroundings;
  private readonly cast: Cast;
  private readonly observer: Observer;
  private readonly machine: AnyStateMachine;
  private root: AnyActor | undefined;
  private isRunning = false;

  constructor(machine: AnyStateMachine, name: string, seed: number) {
    this.machine = machine;
    this.surroundings = new Surroundings(seed);
    this.cast = new Cast(familyOf(machine, name));
    this.observer = new Observer(this.cast, this.surroundings);
  }

  start(input: unknown): Burst {
    const { clock, log: logger } = this.surroundings;
    return this.burst(() => {
      const root = createActor(this.machine, {
        input,
        clock,
        logger,
        inspect: this.observer.inspect,
      });
      this.root = root;
      // An event sent in real time, such as by an `async` action, would make runs differ.
      const system = root.system as unknown as { _relay: (...values: unknown[]) => unknown };
      const relay = system._relay;
      system._relay = (...values) => this.isRunning && relay(...values);
      // `burst` throws the error; unheard, XState would throw it later too.
      root.subscribe({ error: () => undefined });
      this.observer.noteMade();
      root.start();
    });
  }

  perform(request: Request): Burst {
    if (request.kind === 'event') return this.burst(() => this.root?.send(request.event));
    if (request.kind === 'wait') {
      const milliseconds = request.milliseconds ?? this.surroundings.clock.untilNext;
      if (milliseconds === undefined)
        throw new InputError('no delay is running', 'send an event, or give a time: "wait 5 s"');
      return this.burst(() => this.pass(milliseconds));
    }
    const promise = this.promiseNamed(request.actor);
    const event =
      request.kind === 'resolve'
        ? { type: RESOLVE, data: request.value }
        : { type: REJECT, data: reasonOf(request.value) };
    return this.burst(() => promise.send(event));
  }

  private promiseNamed(name: string): AnyActor {
    const pending = this.cast.living().filter(({ isPromise }) => isPromise);
    const found = pending.find((role) => role.name === name || (!name && pending.length === 1));
    if (found) return found.actor;
    if (pending.length === 0) throw new InputError('no promise is pending', 'send an event');
    const names = listed(
      pending.map((role) => role.name),
      'or',
    );
    throw new InputError(`no promise ${quoted(name)} is pending`, `name ${names}`);
  }

  private pass(milliseconds: number): void {
    this.surroundings.clock.pass(milliseconds, (fire) => {
      this.observer.spend(0, TIMER_COST);
      this.observer.as(CLOCK, fire);
    });
  }

  private burst(action: () => void): Burst {
    const { observer, surroundings } = this;
    this.isRunning = true;
    try {
      surroundings.around(() =>
        watching(observer.watchCall, () => {
          action();
          this.pass(0);
        }),
      );
      const snapshot = this.root?.getSnapshot() as AnyMachineSnapshot;
      if (observer.overrun) throw observer.overrun;
      if (snapshot.status === 'error') throw snapshot.error;
      return { ...observer.collect(), logged: surroundings.logged.splice(0) };
    } catch (error) {
      this.isBroken = true;
      throw faultIn('the machine', error);
    } finally {
      this.isRunning = false;
    }
  }
}

/** A real promise fails with an `Error`, whose `message` the machine may read. Other JSON stays as it is. */
function reasonOf(value: unknown = 'rejected'): unknown {
  return typeof value === 'string' ? new Error(value) : value;
}
