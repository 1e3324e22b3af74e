import mermaid from 'mermaid';
import { exportView } from '../../src/export/export-view.ts';
import { lab } from '../../src/labs/maze/lab.ts';
import { perfectMaze } from '../support/mazes.ts';
import { opened } from '../support/runs.ts';
import { alternate, atLeast } from './measure.ts';
import { MESSAGES, mermaidText, stepWithMessages } from './messages.ts';

const host = {
  load: () => Promise.reject(new Error('no files')),
  fonts: [],
  warn() {},
  reworded: (message: string) => message,
  pause: async () => {},
};

export default async function* () {
  const subject = opened(lab, perfectMaze(101));
  const step = stepWithMessages(subject.timeline);
  const text = mermaidText(subject.timeline, step);
  mermaid.initialize({ startOnLoad: false, maxTextSize: 1e7 });
  const request = { view: 'sequence', range: `0:${step}`, pageRows: '5000' };
  const times = await alternate(
    7,
    () => exportView(subject, request, 'a.svg', host),
    () => mermaid.render('d', text),
  );
  yield atLeast(`Exporting ${MESSAGES} as SVG in Node, against Mermaid`, times, 2);
}
