import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  assign,
  createMachine,
  fromCallback,
  fromPromise,
  fromTransition,
  log,
  raise,
  sendParent,
  sendTo,
  setup,
} from 'xstate';
import type { AnyStateMachine } from 'xstate';
import { InputError } from '../../machines/kit/input-error.ts';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { addOwnLab, ownLab } from '../../src/labs/own/add-own-lab.ts';
import { findDefinition } from '../../src/labs/own/find-definition.ts';
import { readLine } from '../../src/labs/own/read-line.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { featureText } from '../../src/spec/scenario-text.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';
import { callLabel, lifelineName } from '../../src/timeline/call-text.ts';
import { newRun } from '../../src/timeline/new-run.ts';
import { outcomeOf, timelineOf } from '../../src/timeline/run.ts';

function play(machine: AnyStateMachine, events: string[] = [], seed = 1) {
  const lab = ownLab({ machine }, 'it');
  const run = { ...newRun(lab, lab.examples[0]).run, events, seed };
  const timeline = timelineOf(lab, run);
  const outcome = outcomeOf(lab, timeline);
  const { calls } = timeline;
  const arrows = Array.from({ length: calls.count }, (_, id) => calls.at(id)).map(
    (call) => `${lifelineName(call.from)} > ${lifelineName(call.to)}: ${callLabel(call)}`,
  );
  const moments = Array.from({ length: timeline.last + 1 }, (_, step) => timeline.momentAt(step));
  return {
    ...outcome,
    lab,
    run,
    timeline,
    arrows,
    moments,
    results: moments.map(({ context }) => lab.result(context)),
  };
}

const grinder = createMachine({
  initial: 'idle',
  states: {
    idle: { on: { GRIND: 'busy' } },
    busy: {
      after: { 1500: { target: 'idle', actions: sendParent({ type: 'GROUND', grams: 18 }) } },
    },
  },
});
const ticker = fromCallback(({ sendBack }) => {
  const timer = setInterval(() => sendBack({ type: 'TICK' }), 1000);
  return () => clearInterval(timer);
});
const pay = fromPromise(() => Promise.reject(new Error('The function is never called.')));
const coffee = setup({ actors: { grinder, ticker, pay } }).createMachine({
  type: 'parallel',
  context: { receipt: null, ticks: 0 },
  invoke: { id: 'mill', src: 'grinder' },
  states: {
    order: {
      initial: 'idle',
      states: {
        idle: { on: { ORDER: 'paying' } },
        paying: {
          invoke: {
            src: 'pay',
            onDone: {
              target: 'grinding',
              actions: assign({ receipt: ({ event }) => event.output }),
            },
            onError: 'idle',
          },
        },
        grinding: {
          entry: sendTo('mill', { type: 'GRIND' }),
          on: { GROUND: { target: 'brewing', actions: raise({ type: 'LIGHT' }) } },
        },
        brewing: {
          invoke: { src: 'ticker' },
          on: { TICK: { actions: assign({ ticks: ({ context }) => context.ticks + 1 }) } },
          always: { guard: ({ context }) => context.ticks >= 2, target: 'idle' },
        },
      },
    },
    lamp: { initial: 'off', states: { off: { on: { LIGHT: 'on' } }, on: {} } },
  },
});
const CUP = ['ORDER', 'resolve pay {"id": 7}', 'wait 1 min'];

test('each event between actors is an arrow from its sender', () => {
  const { arrows, result } = play(coffee, CUP);
  expect(arrows).toEqual([
    'You > it: ORDER()',
    'You > pay: resolve({id: 7})',
    'pay > it: done({id: 7})',
    'it > mill: GRIND()',
    'Clock > mill: after(1.5 s)',
    'mill > it: GROUND(grams: 18)',
    'it > it: LIGHT()',
    'ticker > it: TICK()',
    'ticker > it: TICK()',
  ]);
  expect(result).toEqual({
    state: { order: 'idle', lamp: 'on' },
    context: { receipt: { id: 7 }, ticks: 2 },
  });
});

test('time passes only when asked, and a promise waits to be settled', () => {
  const stateAfter = (...lines: string[]) =>
    play(coffee, ['ORDER', ...lines])
      .moments.at(-1)!
      .chart().states[1];
  expect(stateAfter('wait 1 h')).toBe('order.paying');
  expect(stateAfter('reject pay declined')).toBe('order.idle');
  expect(stateAfter('resolve', 'wait 1499 ms')).toBe('order.grinding');
  expect(stateAfter('resolve', 'wait 1499 ms', 'wait 1 ms')).toBe('order.brewing');
  expect(stateAfter('resolve', 'wait')).toBe('order.brewing');
});

test('the transitions before the first rest are steps too', () => {
  const machine = createMachine({
    context: { count: 0 },
    initial: 'counting',
    states: {
      counting: {
        always: [
          {
            guard: ({ context }) => context.count < 2,
            actions: assign({ count: ({ context }) => context.count + 1 }),
          },
          'over',
        ],
      },
      over: { type: 'final' },
    },
  });
  const { moments, status } = play(machine);
  expect([status, ...moments.map(({ caption }) => caption)]).toEqual([
    'done',
    'it starts in counting.',
    'it stays in counting; count = 1.',
    'it stays in counting; count = 2.',
    'it goes from counting to over.',
  ]);
});

test('an event that a child sends as it starts is a step after step 0', () => {
  const greeter = fromCallback(({ sendBack }) => sendBack({ type: 'HELLO' }));
  const machine = createMachine({
    context: ({ spawn }) => ({ child: spawn(greeter) }),
    initial: 'alone',
    states: { alone: { on: { HELLO: 'greeted' } }, greeted: {} },
  });
  const context = { child: 'actor actor' };
  expect(play(machine).results).toEqual([
    { state: 'alone', context },
    { state: 'greeted', context },
  ]);
});

test('a context that is changed in place keeps its past, and the next run starts afresh', () => {
  const machine = createMachine({
    context: { list: [] as number[], seen: new Set<number>() },
    on: {
      ADD: {
        actions: ({ context, event }) =>
          void (context.list.push(event.n), context.seen.add(event.n)),
      },
    },
  });
  const expected = [[], [1], [1, 2]].map((list) => ({ state: {}, context: { list, seen: list } }));
  for (let again = 0; again < 2; again += 1)
    expect(play(machine, ['ADD n=1', 'ADD n=2']).results).toEqual(expected);
});

test('dice, dates and unnamed actors are the same in every run, and actions run once', () => {
  let runs = 0;
  const machine = createMachine({
    context: {},
    on: {
      GO: {
        actions: [
          () => (runs += 1),
          log('went'),
          assign(({ spawn }) => ({
            roll: Math.random(),
            at: [Date.now(), new Date()],
            child: spawn(fromTransition((state) => state, 0)),
          })),
        ],
      },
    },
  });
  const real = [Math.random, setTimeout, Date, console.log];
  const lines = ['GO', 'wait 2 s', 'GO'];
  const { result, moments } = play(machine, lines);
  expect(runs).toBe(2);
  expect(result).toMatchObject({
    context: { at: [2000, '1970-01-01T00:00:02.000Z'], child: 'actor actor2' },
  });
  expect(moments[1]!.context.transcript[2]).toBe('  went');
  expect(play(machine, lines).result).toEqual(result);
  expect(play(machine, lines, 2).result).not.toEqual(result);
  expect([Math.random, setTimeout, Date, console.log]).toEqual(real);
});

test('an event sent in real time is dropped', async () => {
  const machine = createMachine({
    initial: 'early',
    states: {
      early: {
        on: {
          GO: { actions: ({ self }) => queueMicrotask(() => self.send({ type: 'LATE' })) },
          LATE: 'late',
        },
      },
      late: {},
    },
  });
  const { timeline, lab } = play(machine, ['GO']);
  await Promise.resolve();
  timeline.send('wait 1 s');
  expect(outcomeOf(lab, timeline).result).toMatchObject({ state: 'early' });
});

test.each([
  ['THROW', 'the machine threw Error: bang'],
  ['SPIN', 'has not come to rest after 100,000 steps'],
  ['PING', 'has not come to rest'],
  ['ADDD', 'the nearest is ADD'],
  ['wait 5', 'give ms, s, min or h'],
  ['wait', 'no delay is running'],
  ['resolve x', 'no promise is pending'],
])('%s is refused, and the run goes on', (line, message) => {
  const machine = createMachine({
    context: { count: 0 },
    initial: 'still',
    on: {
      ADD: { actions: assign({ count: ({ context }) => context.count + 1 }) },
      THROW: {
        actions: [
          ({ context }) => (context.count = 99),
          () => {
            throw new Error('bang');
          },
        ],
      },
      PING: { actions: raise({ type: 'PING' }, { delay: 0 }) },
    },
    states: { still: { on: { SPIN: 'a' } }, a: { always: 'b' }, b: { always: 'a' } },
  });
  const { timeline, lab } = play(machine, ['ADD']);
  expect(() => timeline.send(line)).toThrow(message);
  timeline.send('ADD');
  expect(outcomeOf(lab, timeline)).toMatchObject({
    steps: 2,
    result: { state: 'still', context: { count: 2 } },
  });
});

test('of several exported machines, the lab is the one that invokes the others', () => {
  expect(findDefinition({ grinder, coffee }).machine).toBe(coffee);
});

test('a recorded scenario passes', async () => {
  const lab = addOwnLab({ coffee }, 'coffee.ts');
  const { labs, steps } = await loadCatalogue();
  const { run, timeline } = play(coffee, CUP, 5);
  const text = featureText('F', [
    { name: 'S', steps: (await lab.vocabulary()).record(run, timeline) },
  ]);
  const matcher = new StepMatcher(steps);
  const result = await runScenario(parseFeature('f', text, matcher.knows).scenarios[0]!, matcher, {
    labs,
  });
  expect(text).toContain('the context value "receipt" is {"id":7}');
  expect(result.status).toBe('passed');
});

test.each([
  ['PAY amount=5 by="Ann Lee" card=visa', { type: 'PAY', amount: 5, by: 'Ann Lee', card: 'visa' }],
  ['PAY {"amount": [5]}', { type: 'PAY', amount: [5] }],
  ['{"type": "PAY", "amount": 5}', { type: 'PAY', amount: 5 }],
  [' coin inserted value=2 ', { type: 'coin inserted', value: 2 }],
  ['mouse.click', { type: 'mouse.click' }],
  ['wait', { type: 'wait' }],
])('reads %s', (line, event) => {
  expect(readLine(line, ['PAY', 'coin inserted', 'mouse.*', 'wait'])).toEqual({
    kind: 'event',
    event,
  });
});

test('any lines are taken or refused clearly, and those taken replay alike', () => {
  const words = fc.constantFrom(
    'ORDER',
    'TICK',
    'wait',
    'resolve',
    'reject',
    'pay',
    '2',
    's',
    '{',
    '}',
    '"',
    'a=',
    '{"type":"LIGHT"}',
  );
  const line = fc.oneof(
    fc.constantFrom(...CUP, 'wait'),
    fc
      .array(fc.oneof(words, fc.string({ maxLength: 3 })), { maxLength: 4 })
      .map((parts) => parts.join(' ')),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 25, size: 'max' }), (lines) => {
      const { timeline, lab } = play(coffee);
      for (const text of lines) {
        try {
          timeline.send(text);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
      expect(outcomeOf(lab, play(coffee, timeline.events).timeline)).toEqual(
        outcomeOf(lab, timeline),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
