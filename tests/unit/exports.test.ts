import { spawnSync } from 'node:child_process';
import mermaid from 'mermaid';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { cutRows, sequencePages } from '../../src/diagrams/sequence/pages.ts';
import { chartOf } from '../../src/diagrams/statechart/model.ts';
import { exportView } from '../../src/export/export-view.ts';
import { svgOf } from '../../src/export/svg.ts';
import { tableText } from '../../src/export/table.ts';
import { chartText } from '../../src/export/text/chart-text.ts';
import { classText, sequenceText } from '../../src/export/text/diagram-text.ts';
import { MERMAID, PLANTUML } from '../../src/export/text/notation.ts';
import { loadLabs } from '../../src/labs/registry.ts';
import { isInstalled } from '../../src/setup/readers.js';
import { CallIndex } from '../../src/timeline/call-index.ts';
import { outcomeOf } from '../../src/timeline/run.ts';
import { traceOf } from '../../src/timeline/trace.ts';
import { exampleRuns } from '../support/runs.ts';
import { AWKWARD_MACHINES } from '../support/statecharts.ts';

const labs = await loadLabs();
const subjects = labs.map((lab) => exampleRuns(lab).next().value!);
const host = {
  load: () => Promise.reject(new Error('no files')),
  fonts: [],
  warn() {},
  reworded: (message: string) => message,
  pause: async () => {},
};
const AWKWARD = [
  'end',
  'a;b#c:d',
  '<script>"x"</script>',
  "/' %date() \\n",
  '[[x]] **y** --z-- {{',
  'é 迷 🙂\n@enduml',
  'direction TB',
  '',
  '%% ~T~ (a) `b` $',
];

function awkward(notation) {
  return AWKWARD.flatMap((text) => {
    const calls = new CallIndex('User');
    calls.add(1, { kind: 'fragment', operator: 'alt', guard: text });
    calls.add(1, {
      kind: 'call',
      to: `${text}:end`,
      operation: text,
      values: [text],
      from: undefined,
      signal: false,
    });
    calls.add(2, { kind: 'end', value: text });
    const member = { name: text || 'x', type: text, visibility: '+' as const, isStatic: false };
    const info = {
      name: text || 'x',
      kind: 'abstract' as const,
      attributes: [member],
      operations: [{ ...member, parameters: [member], isAbstract: true }],
    };
    const state = (key, children = []) => ({
      key,
      name: text,
      type: 'compound' as const,
      initial: children[0]?.key,
      internal: [],
      children,
    });
    return [
      sequenceText({ calls, nestingAt: () => 1 }, { from: 0, to: 2 }, notation),
      classText(
        {
          classes: [info],
          relations: [
            {
              kind: 'association',
              from: info.name,
              to: info.name,
              role: text,
              multiplicity: '0..*',
            },
          ],
        },
        notation,
      ),
      chartText(
        {
          root: state('', [state('a', [state('a.b')]), state('c')]),
          edges: [{ from: 'a.b', to: 'c', labels: [{ key: '', text }] }],
        },
        notation,
      ),
    ];
  });
}

async function everyDiagram(extension) {
  const requests = [
    { view: 'sequence', range: '0:30' },
    { view: 'sequence', range: '9:30', loops: true },
    { view: 'class' },
    { view: 'statechart' },
  ];
  const files = await Promise.all(
    subjects.flatMap((subject) =>
      requests.map((request) => exportView(subject, request, `x.${extension}`, host)),
    ),
  );
  const notation = extension === 'mmd' ? MERMAID : PLANTUML;
  return [
    ...files.map(([file]) => file.content as string),
    ...Object.values(AWKWARD_MACHINES).map((machine) => chartText(chartOf(machine), notation)),
  ];
}

test('Mermaid accepts every diagram, whatever its labels hold', async () => {
  await expect(mermaid.parse('sequenceDiagram\n  a ->> b: c; d')).rejects.toThrow();
  for (const text of [...(await everyDiagram('mmd')), ...awkward(MERMAID)])
    await expect(mermaid.parse(text), text).resolves.toBeTruthy();
});

test.skipIf(!isInstalled('plantuml'))(
  'PlantUML accepts every diagram, whatever its labels hold',
  async () => {
    const texts = [
      ...(await everyDiagram('puml')),
      ...awkward(PLANTUML),
      '@startuml\nnonsense }{ here\n@enduml\n',
    ];
    const { stdout } = spawnSync('plantuml', ['-syntax', '-charset', 'UTF-8'], {
      input: texts.join(''),
      encoding: 'utf8',
    });
    const kindOf = (text) =>
      text.includes('footbox')
        ? 'SEQUENCE'
        : text.includes('classAttr')
          ? 'CLASS'
          : text.includes('hide empty')
            ? 'STATE'
            : 'ERROR';
    const kinds = stdout.match(/^[A-Z]{5,}$/gm)!;
    expect(texts.filter((text, index) => kinds[index] !== kindOf(text))).toEqual([]);
  },
);

describe.each(subjects)('$lab.id', (subject) => {
  const { lab, run, timeline } = subject;

  test.each([run.maxSteps, 17])(
    'a streamed trace of up to %i steps says what the timeline says',
    (maxSteps) => {
      const trace = traceOf(lab, { ...run, maxSteps });
      let next = trace.next();
      for (; !next.done; next = trace.next()) {
        const { caption, depth } = timeline.momentAt(next.value.step);
        expect(next.value).toMatchObject({ caption, depth });
      }
      expect(next.value).toMatchObject(
        maxSteps === 17 ? { status: 'limit', steps: 17 } : outcomeOf(lab, timeline),
      );
    },
  );

  test('two ranges hold between them every row of the whole, once', () => {
    const labels = (from, to) => {
      const { trace, rows } = cutRows(timeline, { from, to });
      return Array.from({ length: rows.count }, (_, index) => rows.at(index)).flatMap(
        ({ call, part }) => {
          const { operation, startStep, result } = trace.calls.at(call);
          return part === 'start' || result !== undefined
            ? [`${part} ${operation} ${startStep}`]
            : [];
        },
      );
    };
    const middle = timeline.last >> 1;
    expect([...labels(0, middle), ...labels(middle + 1, timeline.last)]).toEqual(
      labels(0, timeline.last),
    );
  });
});

describe('a sequence diagram', () => {
  const [maze] = subjects;
  const text = async (request) =>
    (await exportView(maze, { view: 'sequence', ...request }, 'x.mmd', host))[0].content as string;

  test('is cut by participants and by depth', async () => {
    expect(await text({ participants: 'solver, Maze' })).toMatch(/^(?!.*showPosition).*isWall/s);
    expect((await text({ depth: '2' })).match(/solveMaze\(.*\)/g)).toEqual(
      ['(1, 1, 0)', '(0, 1, 1)', '(2, 1, 1)', '(1, 2, 1)'].map((values) => `solveMaze${values}`),
    );
    await expect(text({ participants: 'nobody' })).rejects.toThrow('choose from User, solver');
  });

  test('draws repeats once, in a loop', async () => {
    expect(await text({ range: '20:30', loops: true })).toMatch(
      /loop 2 times.*\n.*solveMaze\(3, 2, 3\)/,
    );
  });

  test('splits into pages that repeat the names and lose no message', () => {
    const cut = { from: 0, to: maze.timeline.last };
    const svgs = (rows) =>
      sequencePages(maze.timeline, cut, LIGHT, () => rows).map((page) => svgOf(page, LIGHT));
    const labels = (pages) => pages.join().match(/>\w+\([\d, -]+\)</g);
    expect(svgs(50).length).toBeGreaterThan(5);
    expect(svgs(50).every((svg) => svg.includes(': RecursiveSolver'))).toBe(true);
    expect(labels(svgs(50))).toEqual(labels(svgs(5000)));
  });

  test('limits the class diagram to what its range touched', async () => {
    const [{ content }] = await exportView(maze, { view: 'class', range: '0:2' }, 'x.puml', host);
    expect((content as string).match(/(?<=class ")\w+/g)!.sort()).toEqual([
      'MazeSolver',
      'OutputArea',
      'RecursiveSolver',
    ]);
  });
});

test('no cell becomes a formula, markup or a command', () => {
  const row = ['=1+1', ' @x', '-2', '\t=y', 'a,"b"\nc', -2];
  const table = (format, cells = row) =>
    [...tableText(format, ['a', 'b', 'c', 'd', 'e', 'f'], [cells])].join('');
  expect(Papa.parse(table('csv')).data[1]).toEqual([
    "'=1+1",
    "' @x",
    "'-2",
    "'\t=y",
    'a,"b"\nc',
    '-2',
  ]);
  expect(JSON.parse(table('json'))[0].a).toBe('=1+1');
  expect(table('md', ['<b>|*x*'])).toContain('&lt;b&gt;\\|\\*x\\*');
  expect(table('tex', ['\\input{x} & 5%'])).toContain('\\textbackslash{}input\\{x\\} \\& 5\\%');
});
