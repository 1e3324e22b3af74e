import { nextFraction, seeded } from '../../../../machines/kit/random.ts';
import type { Dice } from '../../../../machines/kit/random.ts';
import { valueText } from '../values.ts';
import { Clock } from './clock.ts';

const CANCELLERS = ['clearTimeout', 'clearInterval', 'clearImmediate', 'cancelAnimationFrame'];
const LOGGERS = ['log', 'info', 'debug', 'warn', 'error', 'trace', 'dir', 'table', 'group'];

/** All that would make a teacher's code differ from run to run, or write over a command's result. */
export class Surroundings {
  readonly clock = new Clock();
  /** What has been logged and not yet collected. */
  readonly logged: string[] = [];
  private readonly dice: Dice;

  constructor(seed: number) {
    this.dice = { random: seeded(seed) };
  }

  readonly log = (...values: unknown[]): void => {
    const words = values.map((value) =>
      typeof value === 'string' ? value : valueText(value, 500),
    );
    this.logged.push(words.join(' '));
  };

  /** Runs `action` with the global timers, dice and console replaced. It must not yield. */
  around<Result>(action: () => Result): Result {
    const { clock, dice, log } = this;
    const { setTimeout, setInterval, setImmediate, requestAnimationFrame, clearTimeout } = clock;
    const restorers = [
      replace(globalThis, { setTimeout, setInterval, setImmediate, requestAnimationFrame }),
      replace(globalThis, allAs(CANCELLERS, clearTimeout)),
      replace(globalThis, { Date: dateOn(clock) }),
      replace(performance, { now: () => clock.now }),
      replace(Math, { random: () => nextFraction(dice) }),
      replace(console, allAs(LOGGERS, log)),
    ];
    try {
      return action();
    } finally {
      for (const restore of restorers) restore();
    }
  }
}

function allAs(names: readonly string[], standIn: unknown): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [name, standIn]));
}

function dateOn(clock: Clock): DateConstructor {
  return new Proxy(Date, {
    get: (real, key): unknown => (key === 'now' ? () => clock.now : Reflect.get(real, key)),
    apply: (real) => new real(clock.now).toString(),
    construct: (real, values) =>
      Reflect.construct(real, values.length > 0 ? values : [clock.now]) as Date,
  });
}

function replace(owner: object, members: Record<string, unknown>): () => void {
  const real = Object.keys(members).map((key): [string, unknown] => [key, Reflect.get(owner, key)]);
  Object.assign(owner, members);
  return () => void Object.assign(owner, Object.fromEntries(real));
}
