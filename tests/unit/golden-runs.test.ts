import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAB_IDS, PROGRAM_LAB } from '../../src/labs/registry.ts';
import { openRunFile } from '../../src/labs/runs/saved-run.ts';
import { unpack } from '../../src/timeline/packed.ts';
import { lastMoment } from '../../src/timeline/run.ts';

const names = readdirSync('tests/golden').filter((name) => name.endsWith('.run.json'));
const textOf = (name: string) => readFileSync(`tests/golden/${name}`, 'utf8');

test('every lab has a golden run', () => {
  expect(new Set(names.map((name) => JSON.parse(textOf(name)).lab))).toEqual(
    new Set([...LAB_IDS, PROGRAM_LAB]),
  );
});

test.each(names)('%s opens, and ends as it did when it was saved', async (name) => {
  expect((await openRunFile(textOf(name))).check()).toBeUndefined();
});

test('a trace of version 1 has its lines, calls and variables at the same steps', async () => {
  const text = textOf('maze-code.v1.run.json');
  const { events } = unpack(JSON.parse(text).trace);
  const { timeline, parts } = await openRunFile(text);
  timeline.finish();
  expect(timeline.last).toBe(events.length + 1);
  for (const [index, [kind, line, changes]] of events.entries()) {
    const moment = timeline.momentAt(index + 1);
    expect(moment.line).toBe(String(line));
    if (kind === 'line') expect(parts.variables(moment.context)).toMatchObject(changes);
    if (kind === 'call') expect(moment.messages).toMatchObject([{ kind, to: changes }]);
  }
});

test('a trace of version 2 has its memory', async () => {
  const { timeline, parts } = await openRunFile(textOf('program.v1.run.json'));
  expect(parts.variables(lastMoment(timeline).context)).toEqual({
    name: '"Ada"',
    queue: 'queue1 {#items: [2]}',
    seen: '{"Ada": queue1}',
    'Queue.made': '1',
  });
});

test('a replay that differs says so', async () => {
  const edited = textOf('maze.v1.run.json').replace('NSEW', 'WESN');
  expect((await openRunFile(edited)).check()).toContain('differs from the saved run');
});

test('a file from a later version is refused with the mend', async () => {
  const later = textOf('maze.v1.run.json').replace('"version": 1', '"version": 99');
  await expect(openRunFile(later)).rejects.toThrow('update Chalkstep');
});
