import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';
import { classOf } from '../support/marking.ts';

const machine = (id: string, delay = 5000) => `import { assign, createMachine } from 'xstate';
class Count { visits = new Set(); get isBusy() { return this.visits.size > 0; } }
export const machine = createMachine({
  id: '${id}',
  context: () => ({ count: new Count() }),
  initial: 'closed',
  states: {
    closed: { on: { OPEN: { target: 'open', actions: ({ context, event }) => context.count.visits.add(event.by) } } },
    open: { after: { ${delay}: 'closed' } },
  },
});`;

const TEACHERS = `${machine('door')}
export default { machine, steps: [
  { keyword: 'When', pattern: '{word} opens it', run: ({ send }, by) => send({ type: 'OPEN', by }) },
  { keyword: 'Then', pattern: '{int} came', run: ({ context, expect }, n) => expect('Visits', context.count.visits.size, n) },
  { keyword: 'Then', pattern: 'it is busy', run: ({ context, expect }) => expect('Busy', context.count.isBusy, true) },
] };`;

const FEATURE = `Feature: Door
  Scenario: It opens
    Given the door machine
    When I try to send "KICK"
    Then it is refused with "KICK"
    When Ann opens it
    Then the machine is not in the state "closed"
    And 1 came
  Scenario: It closes
    When Ann opens it
    And the clock advances by 5 s
    Then the machine is in the state "closed"
`;
const MARK = [
  'mark',
  'class',
  '--lab',
  'door.ts',
  '--no-isolate',
  '--timeout',
  '2',
  '-o',
  'm.json',
];

test("each student's machine takes the place of the teacher's", () => {
  const problem = (text: string) => ({ 'first problem': expect.stringContaining(text) });
  using folder = folderWith({
    'door.ts': TEACHERS,
    'door.feature': FEATURE,
    ...classOf({
      a: { 'gate.ts': machine('gate'), 'old/gate.ts': machine('gate', 1) },
      b: { 'gate.ts': machine('gate', 6000) },
      c: { 'door.ts': `${machine('door')} (` },
      d: { 'door.ts': `import 'not-installed'; ${machine('door')}` },
      e: {
        'door.ts': machine('door').replace("5000: 'closed'", '5000: { actions() { for (;;); } }'),
      },
    }),
  });
  expect(folder.chalkstep(MARK).status).toBe(0);
  expect(JSON.parse(folder.read('m.json'))).toMatchObject([
    { points: 2, file: 'gate.ts' },
    { points: 1, ...problem('It closes') },
    { points: 0, status: 'marked', ...problem('door.ts:11') },
    { points: null, status: 'needs a look', ...problem('not-installed') },
    { points: 1, ...problem('no answer in 2 seconds') },
  ]);
  const replay = folder.chalkstep([
    'run',
    './class/b/gate.ts',
    'm-reports/b/it-closes.run.json',
    '--json',
  ]);
  expect([replay.json().result.state, replay.err]).toEqual(['open', '']);
});

test('a step that a copy of the context cannot answer stops the marking', () => {
  using folder = folderWith({
    'door.ts': TEACHERS,
    'door.feature': `${FEATURE}    And it is busy`,
    'class/a.ts': machine('door'),
  });
  const { status, err } = folder.chalkstep(MARK);
  expect([status, err]).toEqual([2, expect.stringMatching(/^door.feature:13:.*cannot judge/)]);
});
