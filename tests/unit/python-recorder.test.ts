import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkedPython, cpythonOutput, tracedPython } from '../support/python.ts';
import { outputOf } from '../support/recorder.ts';

const TRAPS = 'tests/fixtures/python-traps';
const read = (name: string): string => readFileSync(`${TRAPS}/${name}`, 'utf8');

describe.each(readdirSync(TRAPS))('%s', (name) => {
  it('prints what CPython prints', async () => {
    const trace = await tracedPython(read(name));
    expect(trace.fault).toBeUndefined();
    expect(outputOf(trace)).toBe(cpythonOutput(read(name)));
  });

  it('replays to the memory that the slow mode walks', async () => {
    expect((await checkedPython(read(name))).fault).toBeUndefined();
  });
});
