import { InputError } from '../../machines/kit/input-error.ts';
import { HIGHEST_MAX_STEPS } from '../../machines/kit/limits.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { quoted } from '../../machines/kit/words.ts';
import { callLabel, lifelineName } from '../timeline/call-text.ts';
import { exampleOf } from '../timeline/new-run.ts';
import { expectEqual, expectToContain, Mismatch, shown, TableMismatch } from './expect.ts';
import type { StepDefinition, Table } from './step-definition.ts';
import type { World } from './world.ts';

const OPENING: StepDefinition[] = [
  {
    keyword: 'Given',
    pattern: 'the built-in {word} example',
    example: 'the built-in maze example',
    run(world, id: string) {
      const lab = world.labNamed(id);
      world.open(lab, lab.examples[0]);
    },
  },
  {
    keyword: 'Given',
    pattern: 'the built-in {word} example {string}',
    example: 'the built-in maze example "unsolvable"',
    run(world, id: string, example: string) {
      const lab = world.labNamed(id);
      world.open(lab, exampleOf(lab, example));
    },
  },
  {
    keyword: 'Given',
    pattern: 'the seed is {int}',
    example: 'the seed is 7',
    run: (world, seed: number) => world.change({ seed }),
  },
  {
    keyword: 'Given',
    pattern: 'the step limit is {int}',
    example: 'the step limit is 20000',
    run: (world, steps: number) =>
      world.change({
        maxSteps: parseWholeNumber(String(steps), 'the step limit', 1, HIGHEST_MAX_STEPS),
      }),
  },
  {
    keyword: 'Given',
    pattern: 'the option {string} is {string}',
    example: 'the option "algorithm" is "bfs"',
    run: (world, name: string, value: string) => world.change({ options: { [name]: value } }),
  },
  {
    keyword: 'When',
    pattern: 'I try to open this {word} file:',
    example: 'I try to open this maze file:',
    argument: '"""\n#S#S#\n"""',
    run(world, id: string, text: string) {
      const lab = world.labNamed(id);
      world.attempt(() => world.open(lab, { title: 'From the scenario', text }));
    },
  },
];

const MOVING: StepDefinition[] = [
  {
    keyword: 'When',
    pattern: 'I send {string}',
    example: 'I send "go north"',
    run: (world, line: string) => world.send(line),
  },
  {
    keyword: 'When',
    pattern: 'I send these lines:',
    example: 'I send these lines:',
    argument: '| go north |\n| look |',
    run(world, table: Table) {
      for (const line of table.flat()) world.send(line);
    },
  },
  {
    keyword: 'When',
    pattern: 'I try to send {string}',
    example: 'I try to send "attack 9"',
    run: (world, line: string) => world.attempt(() => world.send(line)),
  },
  {
    keyword: 'When',
    pattern: 'I run to the end',
    example: 'I run to the end',
    run: (world) => world.finish(),
  },
  {
    keyword: 'When',
    pattern: 'I take {int} step(s)',
    example: 'I take 3 steps',
    run: (world, count: number) => world.seek(world.cursor + count),
  },
  {
    keyword: 'When',
    pattern: 'I go back {int} step(s)',
    example: 'I go back 1 step',
    run: (world, count: number) => world.seek(world.cursor - count),
  },
  {
    keyword: 'When',
    pattern: 'I step until the caption says {string}',
    example: 'I step until the caption says "is a wall"',
    run(world, words: string) {
      const { timeline } = world;
      for (let step = world.cursor + 1; timeline.has(step); step += 1) {
        if (timeline.momentAt(step).caption.includes(words)) return world.seek(step);
      }
      world.finish();
      throw new Mismatch('A later caption', `"${words}"`, 'never said');
    },
  },
];

const EXPECTING: StepDefinition[] = [
  {
    keyword: 'Then',
    pattern: 'the caption says {string}',
    example: 'the caption says "back to depth 5"',
    run: (world, words: string) => expectToContain('The caption', words, world.moment.caption),
  },
  {
    keyword: 'Then',
    pattern: 'the depth is {int}',
    example: 'the depth is 2',
    run: (world, depth: number) => expectEqual('The depth', depth, world.moment.depth),
  },
  {
    keyword: 'Then',
    pattern: 'the machine is in the state {string}',
    example: 'the machine is in the state "solved"',
    run(world, name: string) {
      const { states } = world.moment.chart();
      if (states.some((state) => state === name || state.endsWith(`.${name}`))) return;
      throw new Mismatch('The state', name, states.join(', '));
    },
  },
  {
    keyword: 'Then',
    pattern: "the run's status is {string}",
    example: 'the run\'s status is "done"',
    run(world, status: string) {
      const { timeline, cursor } = world;
      expectEqual(
        "The run's status",
        status,
        timeline.has(cursor + 1) ? 'running' : timeline.status,
      );
    },
  },
  {
    keyword: 'Then',
    pattern: 'the result has:',
    example: 'the result has:',
    argument: '| solved | true |\n| start | [1,1] |',
    run: (world, table: Table) => expectResult(world.lab.result(world.moment.context), table),
  },
  {
    keyword: 'Then',
    pattern: 'these calls were made, in this order:',
    example: 'these calls were made, in this order:',
    argument: '| solver.solveMaze(1, 1, 0) |\n| output.showPosition |',
    run: (world, table: Table) =>
      expectCalls(
        world,
        table.map(([call = '']) => call),
      ),
  },
  {
    keyword: 'Then',
    pattern: 'it is refused with {string}',
    example: 'it is refused with "more than one start"',
    run({ refusal }, words: string) {
      if (!refusal) throw new Mismatch('The attempt', `a refusal with "${words}"`, 'accepted');
      expectToContain('The refusal', words, refusal.message);
    },
  },
];

/** The steps that work in every lab. */
export const COMMON_STEPS: readonly StepDefinition[] = [...OPENING, ...MOVING, ...EXPECTING];

/** Follows a path such as `players.0.moves`. */
export function valueAt(root: unknown, path: string, what = 'the result'): unknown {
  let value = root;
  for (const key of path.split('.')) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) {
      const keys =
        typeof value === 'object' && value ? Object.keys(value).slice(0, 12).join(', ') : '';
      throw new InputError(
        `${what} has no ${quoted(path)}`,
        keys ? `use one of ${keys}` : 'shorten the path',
      );
    }
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

/** The message names the first row that is wrong, and the tables show them all. */
function expectResult(result: unknown, table: Table): void {
  const rows = table.map(([path = '', text = '']) => {
    const actual = valueAt(result, path);
    const expected = actual === text ? text : parsed(text);
    const isRight = JSON.stringify(expected) === JSON.stringify(actual);
    return { path, text, what: `The result's ${path}`, expected, actual, isRight };
  });
  for (const { what, expected, actual, isRight } of rows) {
    if (isRight) expectEqual(what, expected, actual);
    else {
      const found = rows.map((row) => [row.path, row.isRight ? row.text : shown(row.actual)]);
      throw new TableMismatch(what, table, found, [shown(expected), shown(actual)]);
    }
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Other calls may come between those expected. One without brackets matches any arguments. */
function expectCalls({ timeline: { calls }, cursor }: World, expected: readonly string[]): void {
  const plain = (text: string): string => text.replace(/\s/g, '');
  let found = 0;
  for (let id = 0; id <= calls.lastStartedBy(cursor) && found < expected.length; id += 1) {
    const call = calls.at(id);
    const names = [call.operation, callLabel(call)].flatMap((name) => [
      name,
      `${lifelineName(call.to)}.${name}`,
    ]);
    if (names.map(plain).includes(plain(expected[found] ?? ''))) found += 1;
  }
  if (found === expected.length) return;
  const after = found > 0 ? ` after ${expected[found - 1] ?? ''}` : '';
  // The calls after the missing one were not looked for, so neither table has them.
  const sought = expected.slice(0, found + 1).map((call) => [call]);
  throw new TableMismatch(`A call${after}`, sought, sought.with(found, ['never made']), [
    expected[found] ?? '',
    'never made',
  ]);
}
