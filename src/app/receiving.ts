import { InputError } from '../../machines/kit/input-error.ts';
import { checkFileSize } from '../../machines/kit/limits.ts';
import type { Lab } from '../labs/lab.ts';
import { isLesson } from '../lessons/format.ts';
import { languageOf } from '../sources/languages.ts';
import { isZip } from '../sources/unpack.ts';
import { normalizeText } from '../text/normalize-text.ts';
import { isRunFile } from '../timeline/run-file.ts';
import { bytesOf } from '../ui/browser-files.ts';
import type { Arrival } from '../workspace/context.ts';
import { ASSIGNMENT_CODE } from './code/assignment-code.ts';
import { showRunFile } from './opening.ts';
import { send, workspace } from './workspace.ts';

/** Features, and documents that can only be tables of test cases. */
const TESTS = /\.(feature|docx|xlsx|html?)$/i;
const ALL_WORK = /^chalkstep-work.*\.json$/i;
/** What any program has, and a maze or a level lacks. */
const CODE = /\w\s*[(=]/;

function openLab(): Lab | undefined {
  const { screen, session } = workspace();
  return screen === 'run' ? session?.shown.lab : undefined;
}

async function receiveTests(name: string, bytes: Uint8Array): Promise<void> {
  await (await import('./workbench/new-features.ts')).receiveTests(name, bytes);
}

async function receiveProgram(files: readonly (File | FileSystemEntry)[]): Promise<void> {
  await (await import('./program/receiving.ts')).receiveProgram(files);
}

async function receive(arrival: Arrival, isPasted: boolean): Promise<void> {
  const { text, title, guess = '' } = arrival;
  if (isRunFile(text)) return showRunFile(text);
  if (isLesson(text)) return (await import('./lessons/walk.ts')).receiveLesson(text);
  const [lab, { side }] = [openLab(), workspace().layout];
  if (lab && side === 'tests' && /expected/i.test(text))
    return receiveTests(title, new TextEncoder().encode(text));
  if (lab ? lab.stage !== undefined : isPasted && CODE.test(text)) {
    // A file that comes this far is no source, so it is the open program's data.
    const files = isPasted ? undefined : [{ name: title, text }];
    return send({ type: 'ARRIVAL', arrival: { ...arrival, program: { files, guesses: [guess] } } });
  }
  if (!lab)
    throw new InputError(
      'only a program, a saved run or a lesson opens here',
      'choose the lab that the file is for, and open it there',
    );
  if (
    lab.assignment &&
    (ASSIGNMENT_CODE.test(title) || (side === 'code' && /\.(log|out)$/i.test(title)))
  )
    return (await import('./code/running.ts')).receiveWork({ name: title, text });
  if (!lab.reads)
    throw new InputError(
      'this lab reads only saved runs',
      'choose the lab that the file is for, and open it there',
    );
  send({ type: 'ARRIVAL', arrival });
}

/** Sources are a program, unless the open lab takes them as the code of its assignment. */
function isProgram(files: readonly File[]): boolean {
  if (files.some(({ webkitRelativePath }) => webkitRelativePath)) return true;
  if (openLab()?.assignment && ASSIGNMENT_CODE.test(files[0]?.name ?? '')) return false;
  return files.some(({ name }) => languageOf(name) ?? isZip(name));
}

/** `entries` are the same things as they were dropped, which tells a folder from a file. */
export async function takeFiles(
  files: readonly File[],
  entries: readonly FileSystemEntry[],
): Promise<void> {
  if (entries.some(({ isDirectory }) => isDirectory)) return receiveProgram(entries);
  if (isProgram(files)) return receiveProgram(files);
  for (const file of files) {
    if (ALL_WORK.test(file.name)) return (await import('./home/all-work.ts')).openAllWork(file);
    const bytes = await bytesOf(file);
    const { decodeText } = await import('../text/decode-text.ts');
    if (!TESTS.test(file.name) || !openLab())
      return receive({ title: file.name, ...decodeText(bytes) }, false);
    await receiveTests(file.name, bytes);
  }
}

export function takePasted(text: string): Promise<void> {
  checkFileSize(text.length);
  return receive({ title: 'Pasted text', text: normalizeText(text) }, true);
}
