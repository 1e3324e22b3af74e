import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Message } from '../../machines/kit/message.ts';
import { foldedRows, unfoldedRows } from '../../src/diagrams/sequence/rows.ts';
import { lab as maze } from '../../src/labs/maze/lab.ts';
import { loadLabs } from '../../src/labs/registry.ts';
import { openRun } from '../../src/labs/runs/open-run.ts';
import { anyMaze } from '../support/mazes.ts';
import { exampleRuns, opened } from '../support/runs.ts';

/** Every step of a run, taken straight from its source with no timeline, checkpoint or replay. */
function played({ lab, run }) {
  const { source } = lab.start(run);
  const steps = [];
  const keep = ({ line, messages }, context) =>
    steps.push({ line, messages, result: lab.result(context), variables: lab.variables(context) });
  keep({ line: undefined, messages: [] }, source.context);
  const events = [...run.events];
  while (
    steps.length < 3000 &&
    (source.status === 'running' || (source.status === 'waiting' && events.length > 0))
  ) {
    const line = source.status === 'waiting' ? events.shift() : undefined;
    const note = source.advance(line, (earlier, _draft, copy) => keep(earlier, copy()));
    keep(note, source.context);
  }
  return steps;
}

function expectSeeksToMatch({ lab, run }, steps, targets: number[]) {
  const { timeline } = openRun(lab, run);
  for (const step of targets.map((target) => target % steps.length)) {
    const { line, messages, context } = timeline.momentAt(step);
    expect({
      line,
      messages,
      result: lab.result(context),
      variables: lab.variables(context),
    }).toEqual(steps[step]);
  }
}

const targets = fc.array(fc.nat(5000), { minLength: 5, maxLength: 12 });

test('in any maze, seeking to step N equals playing to it', () => {
  fc.assert(
    fc.property(anyMaze, fc.constantFrom('recursive', 'bfs'), targets, (rows, algorithm, steps) => {
      const one = opened(maze, rows.join('\n'), { algorithm });
      expectSeeksToMatch(one, played(one), steps);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(await loadLabs())(
  "in the $id lab's examples, seeking to step N equals playing to it",
  (lab) => {
    for (const one of exampleRuns(lab)) {
      const steps = played(one);
      fc.assert(
        fc.property(targets, (some) => expectSeeksToMatch(one, steps, some)),
        { seed: 2, numRuns: 3 },
      );
    }
  },
);

/** The rows of a sequence diagram, worked out the slow and obvious way. */
function plainRows(messages: Message[], folded: boolean) {
  const rows: string[] = [];
  const open: { call: number; row: number }[] = [];
  let count = 0;
  for (const message of messages) {
    if (message.kind !== 'end') {
      open.push({ call: count, row: rows.push(`start ${count++}`) });
      continue;
    }
    const { call, row } = open.pop()!;
    if (folded) rows.length = row;
    if (message.value !== undefined || count > call + 1) rows.push(`end ${call}`);
  }
  return rows;
}

test('the indexed rows of a sequence diagram are those of a plain walk', () => {
  fc.assert(
    fc.property(anyMaze, fc.nat(5000), (rows, target) => {
      const one = opened(maze, rows.join('\n'));
      const steps = played(one);
      const step = target % steps.length;
      one.timeline.finish();
      const messages = steps.slice(0, step + 1).flatMap((each) => each.messages);
      const listed = (found) =>
        Array.from(
          { length: found.count },
          (_, index) => `${found.at(index).part} ${found.at(index).call}`,
        );
      expect(listed(unfoldedRows(one.timeline, step))).toEqual(plainRows(messages, false));
      expect(listed(foldedRows(one.timeline, step, new Set()))).toEqual(plainRows(messages, true));
    }),
    { seed: 3, numRuns: 80 },
  );
});
