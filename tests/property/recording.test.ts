import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import { InputError } from '../../machines/kit/input-error.ts';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { recordedSteps } from '../../src/labs/gherkin/recorded-steps.ts';
import { addOwnLab } from '../../src/labs/own/add-own-lab.ts';
import { withOptions } from '../../src/labs/runs/compare.ts';
import { openExample, openRun } from '../../src/labs/runs/open-run.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { featureText } from '../../src/spec/scenario-text.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';
import { optionsOf } from '../../src/timeline/new-run.ts';
import { outcomeOf } from '../../src/timeline/run.ts';
import { opened } from '../support/runs.ts';
import { BOT, SOLVER } from '../support/students.ts';
import { studentRun } from '../support/traces.ts';

const note = assign({ said: ({ event }) => event.text, luck: () => Math.random() });
const machine = createMachine({
  id: 'notes',
  context: ({ input }) => ({ said: '', luck: 0, owner: input?.owner ?? null }),
  initial: 'open',
  states: {
    open: { on: { SAY: { actions: note }, SHUT: 'shut' }, after: { 2000: 'dozing' } },
    dozing: { on: { SAY: { target: 'open', actions: note } } },
    shut: { type: 'final' },
  },
});
addOwnLab({ default: { machine, examples: { Ann: { owner: 'Ann' }, Nobody: null } } }, 'notes.ts');

const { labs, steps } = await loadCatalogue();
const matcher = new StepMatcher(steps);
const labNamed = (id: string) => labs.find((lab) => lab.id === id);

const PRESSES = ['up', 'down', 'left', 'right', 'undo', 'redo', 'restart', 'decline', 'exit'];
const LINES = {
  dungeon: [
    'go north',
    'w',
    'e',
    'take goblet',
    'sell boots',
    'go',
    'quit',
    'say "a|b"',
    'c:\\',
    '',
  ],
  battle: ['attack', '1', '2', 'attack 1', 'attack 2'],
  battleship: ['bot', 'bot', '0,0', '3 4', 'board', 'auto'],
  sokoban: ['1', '2'].flatMap((player) => PRESSES.map((press) => `${player} ${press}`)),
  notes: ['SAY text=hi', 'SAY {"text": "a \\"b\\"\\n|"}', 'wait 3 s', 'SHUT'],
};
const TYPED_OPTIONS = { order: ['NSEW', 'WENS'], loops: ['0', '1'] };

/** Records to the end, and then sends each line that the run will take. */
function play(one, lines: string[] = []) {
  for (const action of [
    () => one.timeline.finish(),
    ...lines.map((line) => () => one.timeline.send(line)),
  ]) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return one;
}

async function recorded(one, standIn?) {
  const written = await recordedSteps(one);
  const text = featureText('Recorded', [{ name: 'One', steps: written }]);
  const [scenario] = parseFeature('recorded', text, matcher.knows).scenarios;
  return {
    text,
    run: (settings = {}) => runScenario(scenario, matcher, { labs, standIn, ...settings }),
  };
}

/** The scenario passes, checks something, and has ended at the very step at which the run did. */
async function expectFaithful(one, standIn?) {
  const { text, run } = await recorded(one, standIn);
  const result = await run();
  const failure = result.steps.find(({ error }) => error);
  expect(
    failure && `${failure.step.text}: ${failure.error}\n${text.slice(0, 2000)}`,
  ).toBeUndefined();
  expect(result.status).toBe('passed');
  expect(result.steps.flatMap(({ found }) => found).length).toBeGreaterThan(1);
  const [again, first] = [result.opened, one].map(({ lab, timeline }) => outcomeOf(lab, timeline));
  expect(again.steps).toBe(first.steps);
  expect({ ...again.result, title: '' }).toEqual({ ...first.result, title: '' });
}

describe.each(labs.filter((lab) => lab.vocabulary))('a recording of $id', (lab) => {
  const bugs = ['', ...lab.bugs.map(({ id }) => id)];

  test.each(bugs)(
    'passes for each example with the bug "%s", at no, some and all events',
    async (bug) => {
      for (const example of lab.examples) {
        const { run } = openExample(lab, example);
        const all = run.events.length;
        for (const count of new Set([0, all >> 1, all])) {
          const changes = {
            ...withOptions(run, bug ? { bug } : {}),
            events: run.events.slice(0, count),
          };
          await expectFaithful(play(openRun(lab, { ...run, ...changes })));
        }
      }
    },
  );

  test('passes for any options, seed, play and step limit', async () => {
    const options = optionsOf(lab).flatMap(({ name, stage, choices }) => {
      const values = name === 'bug' ? bugs : choices ? Object.keys(choices) : TYPED_OPTIONS[name];
      return stage === 'run' && values ? [[name, fc.constantFrom(...values)]] : [];
    });
    const plan = fc.record({
      example: fc.constantFrom(...lab.examples),
      options: fc.record(Object.fromEntries(options)),
      seed: fc.integer(),
      demo: fc.nat(20),
      lines: LINES[lab.id]
        ? fc.array(fc.constantFrom(...LINES[lab.id]), { maxLength: 25, size: 'max' })
        : fc.constant([]),
      maxSteps: fc.oneof(fc.integer({ min: 1, max: 120 }), fc.constant(2000)),
    });
    const property = fc.asyncProperty(
      plan,
      async ({ example, options, demo, lines, ...changes }) => {
        const { run } = openExample(lab, example, options);
        const events = run.events.slice(0, demo);
        await expectFaithful(play(openRun(lab, { ...run, ...changes, events }), lines));
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });
});

test.each(['maze', 'maze-generator', 'battle', 'battleship', 'dungeon', 'sokoban'])(
  'a recording of the sound %s fails with a bug',
  async (id) => {
    const lab = labNamed(id);
    const { run } = await recorded(play(openExample(lab, lab.examples[0])));
    const statuses = [];
    for (const bug of lab.bugs.slice(-2))
      statuses.push((await run({ imposed: { [id]: { bug: bug.id } } })).status);
    expect(statuses).toContain('failed');
  },
);

test.each([
  ['S', {}],
  ['S.E', {}],
  ['#####\n#S..#\n#####', {}],
  ['#.###\n#...#\n###.#', {}],
  ['##.##\n..S..\n##.##', {}],
  ['#####\n#S.E#\n#####', { end: '1,1' }],
  ['#.###\n#S.E#\n###.#', { end: '1,1' }],
])('a recording of the maze %j with %j passes', (text, options) =>
  expectFaithful(play(opened(labNamed('maze'), text, options))),
);

test("a recording passes for a run that is longer than a scenario's usual limit", async () => {
  const rows = Array.from({ length: 200 }, () => '.'.repeat(200));
  const text = [`S${rows[0].slice(1)}`, ...rows, `${'#'.repeat(200)}\nE${rows[0].slice(1)}`].join(
    '\n',
  );
  const one = play(opened(labNamed('maze'), text));
  expect(one.timeline.last).toBeGreaterThan(500_000);
  await expectFaithful(one);
});

test('a recording of a thousand turns passes', () => {
  const lines = Array.from({ length: 1000 }, (_, turn) => (turn % 2 ? 'south' : 'north'));
  const lab = labNamed('dungeon');
  return expectFaithful(play(opened(lab, lab.examples[0].text), lines));
});

describe("a recording of a student's code", () => {
  const runOf = (id: string, code: string) =>
    studentRun(code, openExample(labNamed(id), labNamed(id).examples[0]));

  test.each([
    ['a right solver', 'maze', SOLVER],
    ['a solver that never goes east', 'maze', SOLVER.replace('c + 1', 'c - 1')],
    ['a solver that walks through walls', 'maze', SOLVER.replace('maze[r][c] === -1 || ', '')],
    ['a bot', 'battleship', BOT],
  ])('says what %s did, and passes on that code', async (_, id, code) =>
    expectFaithful(await runOf(id, code), (given) => studentRun(code, given)),
  );

  test('is refused where the code ends in a fault', async () => {
    const crashing = await runOf(
      'maze',
      SOLVER.replace('visited[r][c] = true', 'seen[r][c] = true'),
    );
    await expect(recorded(crashing)).rejects.toThrow('mine.ts stops with a fault');
  });
});
