import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { streamText } from '../../src/trace/console.ts';
import { memoryJson } from '../../src/trace/memory-json.ts';
import { notesIn, oldestAndNewest, plainJava, recordJava, sandboxOf } from '../support/java.ts';
import { canonical, timelineOfTrace } from '../support/recorder.ts';

const FOLDER = 'tests/fixtures/java-traps';
const TYPED = ['3 4', '5 and the rest', 'unread'];
const GIVEN = { args: ['one', 'two words'], typed: TYPED, isInputEnded: true };

describe.each(oldestAndNewest())('on JDK $version', { timeout: 120_000 }, (jdk) => {
  const names = readdirSync(FOLDER).filter(
    (name) => Number(/^Since(\d+)/.exec(name)?.[1] ?? 0) <= jdk.version,
  );
  const texts = Object.fromEntries(
    names.map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]),
  );
  const sandbox = sandboxOf(jdk);
  let plain: ReturnType<typeof plainJava>;
  beforeAll(() => void (plain = plainJava(jdk, texts)), 120_000);
  afterAll(() => (sandbox.stop(), plain.remove()));

  test.each(names)('%s runs as plain java does, with the memory of the slow mode', async (name) => {
    const trace = await recordJava(sandbox, { [name]: texts[name] }, GIVEN);
    expect(notesIn(trace).join()).not.toContain('unrecorded');
    const timeline = timelineOfTrace(trace);
    const { console } = timeline.momentAt(timeline.last).context;
    expect({
      output: streamText(console, 'output'),
      error: streamText(console, 'error'),
      exitCode: trace.fault ? 1 : (trace.exitCode ?? 0),
    }).toEqual(plain.run(name.replace('.java', ''), GIVEN.args, `${TYPED.join('\n')}\n`));

    const slow = await recordJava(sandbox, { [name]: texts[name] }, { ...GIVEN, isSlow: true });
    // Another thread ends the picture at a step of its own choosing.
    if (timeline.momentAt(timeline.last).context.memory.isBlind)
      return expect(name).toBe('Threads.java');
    expect(slow.steps).toBe(trace.steps);
    const oracle = timelineOfTrace(slow);
    const memoryOf = (one, step) => canonical(memoryJson(one.momentAt(step).context.memory));
    for (let step = 1; step <= trace.steps; step += 1) {
      const [replayed, walked] = [memoryOf(timeline, step), memoryOf(oracle, step)];
      if (JSON.stringify(replayed) !== JSON.stringify(walked))
        expect(replayed, `step ${step}, ${timeline.momentAt(step).caption}`).toEqual(walked);
    }
  });
});
