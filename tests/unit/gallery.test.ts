import { afterAll, describe, expect, test } from 'vitest';
import { lab } from '../../src/labs/program/lab.ts';
import { recordingOf } from '../../src/labs/program/recordings.ts';
import { lastMoment } from '../../src/timeline/run.ts';
import { packTrace, unpackTrace } from '../../src/trace/packing.ts';
import { oldestAndNewest, recordJava, sandboxOf } from '../support/java.ts';
import { checkedPython, cpythonOutput } from '../support/python.ts';
import { outputOf } from '../support/recorder.ts';

const examplesIn = (ending: string) =>
  lab.examples
    .filter(({ options }) => options.file.endsWith(ending))
    .map((example) => ({ ...example, files: { [example.options.file]: example.text } }));

test.each(examplesIn('.py'))(
  '$id has a true memory at every step, and prints what CPython prints',
  async ({ files }) => {
    const printed = cpythonOutput(files);
    expect(printed).not.toBe('');
    expect(outputOf(await checkedPython(files))).toBe(printed);
  },
);

const [jdk] = oldestAndNewest();

describe.runIf(jdk)('with a JDK', () => {
  const sandbox = jdk && sandboxOf(jdk);
  afterAll(() => sandbox.stop());

  test.each(examplesIn('.java'))('$id is recorded as it is kept', async ({ id, files }) => {
    // Reading a trace puts its fields in one order.
    const trace = unpackTrace(packTrace(await recordJava(sandbox, files)));
    await expect(packTrace(trace), 'npx vitest run gallery --update').toMatchFileSnapshot(
      `../../src/labs/program/gallery/recorded/${id}.trace`,
    );
  });
});

test.each(examplesIn('.java'))('$id opens with the steps of its own text', async (example) => {
  const { run, timeline } = await recordingOf(example);
  expect(unpackTrace(run.trace).files).toEqual(run.input.files);
  timeline.finish();
  expect(lab.result(lastMoment(timeline).context)).toEqual({
    output: expect.stringMatching(/\S/),
    exitCode: 0,
  });
});
