import type { Lab } from '../../src/labs/lab.ts';
import { openRun } from '../../src/labs/runs/open-run.ts';
import { newRun } from '../../src/timeline/new-run.ts';

/** Opens a file's text in a lab, with parts of the run replaced. */
export function opened(lab: Lab, text: string, options = {}, changes = {}) {
  return openRun(lab, { ...newRun(lab, { title: 'test', text }, options).run, ...changes });
}

/** Each of a lab's examples as the page opens it, under every choice of each option, recorded whole. */
export function* exampleRuns(lab: Lab) {
  const choices = lab.options
    .filter((option) => option.stage === 'run')
    .flatMap(({ name, choices = {}, default: usual }) =>
      Object.keys(choices).flatMap((choice) => (choice === usual ? [] : [{ [name]: choice }])),
    );
  for (const example of lab.examples) {
    for (const options of example === lab.examples[0] ? [{}, ...choices] : [{}]) {
      const { run } = newRun(lab, example, options);
      // A recorded game belongs to its example's own options.
      const events = Object.keys(options).length === 0 ? (example.demo ?? run.events) : run.events;
      const one = openRun(lab, { ...run, events });
      one.timeline.finish();
      yield one;
    }
  }
}
