import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { stopsAt } from '../../machines/playback/breakpoints.ts';
import { LIGHT } from '../../src/diagrams/drawing/theme.ts';
import { memoryPainter } from '../../src/diagrams/memory/painter.ts';
import { printScene } from '../../src/diagrams/view.ts';
import { Timeline } from '../../src/timeline/timeline.ts';
import { unpackTrace } from '../../src/trace/packing.ts';
import { traceSource } from '../../src/trace/trace-source.ts';
import { WATCHING } from '../../src/trace/watches.ts';
import { LARGE, searchTree } from '../support/memory-programs.ts';
import { alternate, atMost, percentile } from './measure.ts';

const FRAME = 16.7;
const SEEKS = 200;

function timelineOf(text: string) {
  const folder = mkdtempSync(`${tmpdir()}/chalkstep-`);
  writeFileSync(`${folder}/main.js`, text);
  const command = ['run', 'program', `${folder}/main.js`, '-o', `${folder}/main.run.json`];
  execFileSync(process.execPath, ['dist/cli/chalkstep.js', ...command], { stdio: 'ignore' });
  const { trace } = JSON.parse(readFileSync(`${folder}/main.run.json`, 'utf8'));
  rmSync(folder, { recursive: true });
  const told = (context) => ({ context, caption: '' });
  const source = traceSource(unpackTrace(trace), { first: {}, apply: told, last: told });
  const program = { source, listing: {}, opening: '', actor: ':main', watching: WATCHING };
  const timeline = new Timeline(program, [], 1e8);
  timeline.finish();
  return timeline;
}

export default async function* () {
  const tree = timelineOf(
    searchTree('Array.from({ length: 9999 }, (_, i) => (i * 7919) % 10007 / 10)'),
  );
  for (const [name, timeline] of [
    ['a tree of 10,000 nodes', tree],
    ['a list of 10,000 nodes', timelineOf(LARGE.list)],
    ['an array of 200,000 items', timelineOf(LARGE.array)],
    ['49,000 open calls', timelineOf(LARGE.calls)],
  ] as const) {
    const painter = memoryPainter(timeline);
    const times = Array.from({ length: SEEKS }, (_, seek) => {
      const moment = timeline.momentAt((seek * 104_729) % timeline.last);
      const scene = { ...printScene(timeline, moment, LIGHT), room: { width: 640, height: 480 } };
      const start = performance.now();
      const figure = painter.figure(scene);
      figure.draw(figure.focus!);
      return performance.now() - start;
    });
    const slow = percentile(times, 95);
    yield {
      what: `Laying out the memory after a seek, 95th percentile: ${name}`,
      measured: `${slow.toFixed(1)} ms (median ${percentile(times, 50).toFixed(1)}, first ${times[0].toFixed(0)})`,
      target: 'within a frame',
      holds: slow <= FRAME,
    };
  }
  const scan = (breakpoint) => () => {
    for (let step = 0; step <= tree.last; step += 1) stopsAt(tree, [breakpoint], step);
  };
  const watch = { kind: 'watch', owner: 'N', serial: 9000, key: 'a', label: '' };
  const times = await alternate(5, scan(watch), scan({ kind: 'line', line: '1' }));
  yield atMost(`Checking a watch at ${tree.last} steps, against a line`, times, 3);
}
