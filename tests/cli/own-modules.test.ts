import { expect, test } from 'vitest';
import { ModuleGraph } from '../../src/server/own-labs/module-graph.ts';
import { folderWith } from '../support/command.ts';

const machine = (config: string, before = '') =>
  `import { assign, createActor, createMachine, fromCallback, fromPromise } from 'xstate';
${before}
export const machine = createMachine(${config});\n`;

function resultOf(source: string, ...lines: string[]) {
  using folder = folderWith({ 'm.ts': source });
  const sent = lines.flatMap((line) => ['--send', line]);
  const done = folder.chalkstep(['run', './m.ts', '--json', ...sent]);
  expect(done.status, done.err).toBe(0);
  return { ...done.json().result, err: done.err };
}

test('a module that starts itself, prints and keeps things open gives only JSON, and ends', () => {
  const before = `import { setInterval as every } from 'node:timers';
    import { MessageChannel } from 'node:worker_threads';
    await new Promise((resume) => setTimeout(resume, 1));
    every(() => console.log('tick'), 1);
    new MessageChannel().port1.on('message', () => {});
    const early = console.log;
    const shout = () => { early('lit'); console.count(); process.stdout.write('raw'); };
    const later = async () => { await null; setInterval(shout, 50); throw new Error('late'); };`;
  const config = `{ initial: 'on', states: { on: { entry: [shout, later], after: { 5: 'off' } }, off: {} } }`;
  const { state, err } = resultOf(`${machine(config, before)}createActor(machine).start();`);
  expect(state).toBe('on');
  expect(err).toContain('lit');
  expect(err).toContain('outside the run, the module threw Error: late (m.ts:');
  expect(err).not.toContain('tick');
});

test.each([
  ['setTimeout(note, 5, 1, 2)', [1, 2]],
  ['setInterval(note, 15, 3)', [3]],
  ['setImmediate(note, 4)', [4]],
  ['requestAnimationFrame(note)', [16]],
  ['setTimeout(() => note(performance.now()), 7)', [7]],
  ['clearImmediate(setImmediate(note))', undefined],
])('%s runs on the simulated clock', (call, values) => {
  const config = `{
    context: {},
    invoke: { src: fromCallback(({ sendBack }) => {
      const note = (...values) => sendBack({ type: 'NOTE', values });
      ${call};
    }) },
    on: { NOTE: { actions: assign({ values: ({ event }) => event.values }) } } }`;
  expect(resultOf(machine(config), 'wait 20 ms').context.values).toEqual(values);
});

test.each([
  ['reject pay card declined', { isError: true, message: 'card declined' }],
  ['reject pay', { isError: true, message: 'rejected' }],
  ['reject pay {"message": "no"}', { isError: false, message: 'no' }],
])('%s gives the machine a reason with a message', (line, context) => {
  const config = `{ context: {}, invoke: { id: 'pay', src: fromPromise(async () => 1), onError: {
    actions: assign(({ event: { error } }) => ({ isError: error instanceof Error, message: error.message })) } } }`;
  expect(resultOf(machine(config), line).context).toEqual(context);
});

test('the command and the page find the same modules, however they are named', async () => {
  const imports = {
    '.': 'app/lab/index.ts',
    '..': 'app/index.ts',
    './parts': 'app/lab/parts.ts',
    './parts/': 'app/lab/parts/index.ts',
    '../shared': 'app/shared/index.js',
    './typed.js': 'app/lab/typed.ts',
    './modern.mjs': 'app/lab/modern.mts',
    './plain': 'app/lab/plain.js',
    './door.config': 'app/lab/door.config.ts',
    './data.json': 'app/lab/data.json',
  };
  const files = Object.values(imports);
  const lines = Object.keys(imports).map((name, index) => `import v${index} from '${name}';`);
  const found = files.map((_, index) => `v${index}`).join();
  using folder = folderWith({
    ...Object.fromEntries(
      files.map((file) => [file, `${file.endsWith('.json') ? '' : 'export default '}"${file}"`]),
    ),
    'app/lab.ts': 'export default "beside the folder"',
    'app/lab/m.ts': machine(`{ context: { found: [${found}] } }`, lines.join('\n')),
  });
  const { result } = folder.chalkstep(['run', 'app/lab/m.ts', '--json']).json();
  expect(result.context.found).toEqual(files);
  const graph = new ModuleGraph();
  await graph.add(`${folder.path}/app/lab/m.ts`);
  const served = [...graph.codes.values()].flatMap((code) => /"(app\/.*)"/.exec(code)?.[1] ?? []);
  expect(served).toEqual(files);
});

test.each([
  ['report r.run.json', 'md'],
  ['report r.run.json', 'html'],
  ['handout lesson.md', 'html'],
])('%s as %s says which figure failed, and keeps the others', (command, format) => {
  using folder = folderWith({
    'm.ts': `${machine(`{ id: 'lamp', initial: 'on', states: { on: {} } }`)}
      export default { machine, board() { throw new Error('no paint'); } };`,
    'lesson.md':
      '---\nchalkstep-lesson: 1\ntitle: Lamp\n---\n## On\n@run lamp\n@show board statechart\n',
  });
  folder.chalkstep(['run', './m.ts', '-o', 'r.run.json']);
  const done = folder.chalkstep(`${command} --lab ./m.ts -o out.${format}`.split(' '));
  const missing = /The board figure of .* is missing.*no paint/;
  expect([done.status, done.err]).toEqual([0, expect.stringMatching(missing)]);
  expect(folder.read(`out.${format}`)).toMatch(missing);
  expect(folder.read(`out.${format}`)).toMatch(/Figure \d\. Statechart/);
});

test('a module may require JSON, and Node warns of nothing in loading it or in writing for Word', () => {
  using folder = folderWith({
    'lamp.ts': `import { createMachine } from 'xstate';
      import names from './names.cjs';
      export default createMachine({ initial: names[0], states: { [names[0]]: { type: 'final' } } });`,
    'names.cjs': "module.exports = require('./names.json');",
    'names.json': '["lit"]',
  });
  const ran = folder.chalkstep(['run', 'lamp.ts', '--json']);
  expect([ran.err, ran.json().status]).toEqual(['', 'done']);
  expect(folder.chalkstep(['handout', 'maze', '-o', 'maze.docx'])).toMatchObject({
    status: 0,
    err: '',
  });
});
