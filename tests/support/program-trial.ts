import { programTrial } from '../../src/labs/program/tested.ts';
import { newSandbox } from '../../src/node/sandbox.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { readPhrases } from '../../src/spec/program/phrases.ts';
import { runScenario } from '../../src/spec/runner.ts';

const sandbox = newSandbox();
const filesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, text]) => ({ name, text }));

/** Runs one scenario's steps on a program, and tells of the first that did not pass. */
export async function tried(
  texts: Record<string, string>,
  steps: string,
  phrases = '',
  beside: Record<string, string> = {},
) {
  let recordings = 0;
  const counting = { do: (job) => ((recordings += 1), sandbox.do(job)) };
  const book = {
    phrases: phrases ? readPhrases('p.feature', `Feature: P\n${phrases}`, () => true) : [],
    beside: filesOf(beside),
  };
  const { matcher, settings, tested } = programTrial(
    { name: 'it', files: filesOf(texts) },
    book,
    counting,
  );
  const [scenario] = parseFeature(
    'a',
    `Feature: A\nScenario: B\n${steps}`,
    matcher.knows,
  ).scenarios;
  const { status, steps: results } = await runScenario(scenario, matcher, settings);
  const { error, opened, cursor, step } = results.find((one) => one.error) ?? {};
  const moment = opened?.timeline.momentAt(cursor);
  const place = moment?.line && opened.timeline.program.recorded.placeOf(moment.line);
  const at = place && `${place.file}:${place.line}`;
  return { status, failed: step?.text, message: error?.message, error, at, recordings, tested };
}
