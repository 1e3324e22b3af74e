import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pythonRuntime } from '../../src/sandbox/python/box.ts';
import { importPyodide } from '../../src/sandbox/python/pyodide.ts';
import { checkedTrace, outputBy, traced } from './recorder.ts';
import type { Files } from './recorder.ts';

const folder = `${resolve('dist/page/files/python')}/`;

export const python = pythonRuntime(
  importPyodide(folder, (name) => pathToFileURL(folder + name).href),
);

/** A text is `main.py`. */
const filesOf = (given: Files) => (typeof given === 'string' ? { 'main.py': given } : given);

export const tracedPython = (given: Files, settings = {}) =>
  traced(filesOf(given), settings, python);

export const checkedPython = (given: Files, settings = {}) =>
  checkedTrace(filesOf(given), settings, python);

export const cpythonOutput = (given: Files, settings = {}): string =>
  outputBy('python3', filesOf(given), settings);
