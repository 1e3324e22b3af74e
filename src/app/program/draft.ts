import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import type { Listing } from '../../../machines/kit/listing.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { ProgramInput } from '../../labs/program/input.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { languageOf } from '../../sources/languages.ts';
import { isClutter, tidyPath } from '../../sources/unpack.ts';
import { lineId } from '../../trace/listing.ts';
import { sourceFile } from '../../trace/trace.ts';
import { movedBreakpoints, movedLines } from '../../workspace/run/near-step.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { currentSession, send } from '../workspace.ts';

const draftShape = z.object({
  files: z.array(sourceFile),
  main: z.string(),
  args: z.array(z.string()),
  seed: z.int(),
});

/** All that the user edits before pressing Run. */
export type Draft = z.infer<typeof draftShape>;

export const inputIn = ({ run }: Pick<OpenRun, 'run'>): ProgramInput => run.input as ProgramInput;

/** What a run's steps were recorded from. */
export function recordedDraft(opened: Pick<OpenRun, 'run'>): Draft {
  const { files, main, args } = inputIn(opened);
  return { files, main, args, seed: opened.run.seed };
}

export function draftOf(shown: Shown): Draft {
  return draftShape.safeParse(shown.draft).data ?? recordedDraft(shown);
}

export function textIn({ files }: Pick<Draft, 'files'>, name: string): string | undefined {
  return files.find((file) => file.name === name)?.text;
}

/** The draft, unless it is what a run was recorded from. */
export function unrecorded(draft: Draft, opened: Pick<OpenRun, 'run'>): Draft | undefined {
  const settings = ({ files, main, args, seed }: Draft): string =>
    JSON.stringify([files.length, main, args, seed]);
  const recorded = recordedDraft(opened);
  const isSame =
    settings(draft) === settings(recorded) &&
    draft.files.every(({ name, text }) => textIn(recorded, name) === text);
  return isSame ? undefined : draft;
}

/** What a breakpoint calls a line of the draft. */
export function lineIdIn({ main }: Pick<Draft, 'main'>, file: string, line: number): string {
  return lineId({ files: [{ name: main, text: '' }] }, { file, line });
}

function listingOf(draft: Draft, keyOf = (name: string): string => name): Listing {
  return Object.fromEntries(
    draft.files.map(({ name, text: whole }) => [
      keyOf(name),
      whole.split('\n').map((text, index) => ({ id: lineIdIn(draft, name, index + 1), text })),
    ]),
  );
}

/** The open program. Where a scenario's run of it is shown, this goes back to it. */
export function openHome(): Shown {
  const { home } = currentSession().shown;
  if (home) send({ type: 'OPEN', opening: { shown: home } });
  return currentSession().shown;
}

/** Keeps the user's edit, and has the breakpoints follow their lines. `keyOf` gives a renamed file's old name. */
export function editProgram(changes: Partial<Draft>, keyOf?: (name: string) => string): void {
  const shown = openHome();
  const before = currentSession().breakpoints;
  const was = draftOf(shown);
  const draft = { ...was, ...changes };
  const lines = before.filter(({ kind }) => kind === 'line');
  const moved =
    lines.length > 0
      ? movedBreakpoints(lines, movedLines(listingOf(was), listingOf(draft, keyOf)))
      : lines;
  const breakpoints =
    JSON.stringify(moved) === JSON.stringify(lines)
      ? undefined
      : [...moved, ...before.filter(({ kind }) => kind !== 'line')];
  send({ type: 'REDRAFT', draft: unrecorded(draft, shown), breakpoints });
}

export function editFile(name: string, text: string): void {
  const { files } = draftOf(openHome());
  editProgram({ files: files.map((file) => (file.name === name ? { name, text } : file)) });
}

/** Adds an empty file, or renames `old`. Returns the name as it is kept. */
export function nameFile(typed: string, old?: string): string {
  const { files, main } = draftOf(openHome());
  const name = tidyPath(typed.trim());
  if (name === old) return name;
  if (name === '' || isClutter(name) || /[\p{Cc}:*?"<>|]/u.test(name))
    throw new InputError(
      `${quoted(typed)} cannot be a file's name`,
      'start it with a letter, and leave out : * ? " < > and |',
    );
  if (files.some((file) => file.name !== old && file.name.toLowerCase() === name.toLowerCase()))
    throw new InputError(`the program has ${name} already`, 'choose another name');
  if (old === main && !languageOf(name))
    throw new InputError(
      `the program starts in this file, and ${name} would be no source`,
      `keep the ending of ${old}`,
    );
  if (old === undefined) editProgram({ files: [...files, { name, text: '' }] });
  else
    editProgram(
      {
        files: files.map((file) => (file.name === old ? { ...file, name } : file)),
        main: main === old ? name : main,
      },
      (one) => (one === name ? old : one),
    );
  return name;
}
