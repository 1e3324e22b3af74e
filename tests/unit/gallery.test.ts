import { expect, test } from 'vitest';
import { lab } from '../../src/labs/program/lab.ts';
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
