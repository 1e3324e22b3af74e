import { nextFraction, seeded } from '../../../../machines/kit/random.ts';
import type { Dice } from '../../../../machines/kit/random.ts';
import { valueText } from '../values.ts';
import { Clock } from './clock.ts';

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
    const { setTimeout, setInterval, clearTimeout } = clock;
    const restorers = [
      replace(globalThis, { setTimeout, setInterval, clearTimeout, clearInterval: clearTimeout }),
      replace(Math, { random: () => nextFraction(dice) }),
      replace(globalThis, { Date: dateOn(clock) }),
      replace(console, { log, info: log, debug: log }),
    ];
    try {
      return action();
    } finally {
      for (const restore of restorers) restore();
    }
  }
}

function dateOn(clock: Clock): DateConstructor {
  return new Proxy(Date, {
    get: (real, key): unknown => (key === 'now' ? () => clock.now : Reflect.get(real, key)),
    construct: (real, values) =>
      Reflect.construct(real, values.length > 0 ? values : [clock.now]) as Date,
  });
}

function replace(owner: object, members: Record<string, unknown>): () => void {
  const real = Object.keys(members).map((key): [string, unknown] => [key, Reflect.get(owner, key)]);
  Object.assign(owner, members);
  return () => void Object.assign(owner, Object.fromEntries(real));
}
