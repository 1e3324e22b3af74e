import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { counted, someOf } from '../../../machines/kit/words.ts';
import { chooseMain, MainInDoubt } from '../../sources/choose-main.ts';
import { languageOf } from '../../sources/languages.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { inPageWords } from '../../ui/field-names.ts';
import { OptionField } from '../../ui/option-field.tsx';
import type { Arrival } from '../../workspace/context.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { attempt } from '../notices.tsx';
import { arrange } from '../workspace.ts';
import { draftOf, editProgram, textIn } from './draft.ts';
import { fileNameFor, starterFor, STARTERS } from './languages.ts';
import { openProgram, runProgram } from './running.ts';

const choice = (label: string, names: readonly string[], fallback?: string) => ({
  label,
  value: '',
  help: label,
  default: fallback,
  choices: Object.fromEntries(names.map((name) => [name, name])),
});

/** The likeliest starts come first. `main` is missing while that is in doubt. */
function startsOf(files: readonly SourceFile[]): { main?: string; guess?: string; all: string[] } {
  const all = files.map(({ name }) => name).filter(languageOf);
  try {
    return all.length > 0 ? { ...chooseMain(files), all } : { all };
  } catch (error) {
    if (!(error instanceof MainInDoubt)) throw error;
    const guess = `The program could start at ${someOf(error.candidates, 'or')}. Choose its main file.`;
    return { guess, all: [...new Set([...error.candidates, ...all])] };
  }
}

function addFiles(shown: Shown, added: readonly SourceFile[]): void {
  const { files } = draftOf(shown);
  const isAdded = ({ name }: SourceFile): boolean => added.some((one) => one.name === name);
  const lost = files.filter(
    (file) => isAdded(file) && textIn({ files: [...added] }, file.name) !== file.text,
  );
  if (lost.length > 0 && !confirm(`Replace ${someOf(lost.map(({ name }) => name))}?`)) return;
  editProgram({ files: [...files.filter((file) => !isAdded(file)), ...added] });
}

/** Until a program runs, they are all that there is to draw. */
const showClasses = (): void => arrange({ tab: 'class' });

interface Props {
  readonly shown: Shown | undefined;
  readonly arrival: Arrival;
  readonly onClose: () => void;
}

/** Shows what has come, and settles its language or its start. Nothing runs before Run is pressed. */
export function ProgramDialog({ shown, arrival, onClose }: Props): ReactNode {
  const { title, text, program } = arrival;
  const [starter, setStarter] = useState(() => starterFor(text));
  const files = useMemo(
    () => program?.files ?? [{ name: fileNameFor(starter, text), text }],
    [program, starter, text],
  );
  const starts = useMemo(() => startsOf(files), [files]);
  const [chosen, choose] = useState<string>();
  const main = chosen ?? starts.main ?? '';
  const seen = files.find(({ name }) => name === main) ?? files[0];
  const finish = (work: () => unknown) => (): void => {
    onClose();
    attempt(work);
  };
  const open = (): Promise<void> => openProgram(files, main, program?.isNamed ? title : undefined);
  const guesses = [...(program?.guesses ?? []), (chosen ? '' : starts.guess) ?? ''];
  return (
    <Dialog title={`Open ${title}`} onClose={onClose}>
      <div className="row">
        {!program?.files && (
          <OptionField
            option={choice(
              'Language',
              STARTERS.map((one) => one.title),
              '',
            )}
            value={starter.title}
            onChange={(name) => setStarter(STARTERS.find((one) => one.title === name) ?? starter)}
          />
        )}
        {starts.all.length > 1 && (
          <OptionField
            option={choice('Main file', starts.all, main || undefined)}
            value={main}
            onChange={choose}
          />
        )}
        {files.length > 1 && (
          <p className="hint">
            {counted(files.length, 'file')}: {someOf(files.map(({ name }) => name))}
          </p>
        )}
      </div>
      <div className="preview">
        <pre tabIndex={0}>{seen?.text.slice(0, 4000)}</pre>
      </div>
      <ul className="guesses" aria-label="Guesses" aria-live="polite">
        {guesses.map((guess) => guess && <li key={guess}>{inPageWords(guess)}</li>)}
      </ul>
      <footer>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        {shown?.lab.stage && program?.files && (
          <button type="button" onClick={finish(() => addFiles(shown, files))}>
            Add to the open program
          </button>
        )}
        {starts.all.length > 0 && (
          <>
            <button type="button" disabled={!main} onClick={finish(() => open().then(showClasses))}>
              Open
            </button>
            <button
              type="button"
              className="primary"
              disabled={!main}
              onClick={finish(() => open().then(runProgram))}
            >
              Open and run
            </button>
          </>
        )}
      </footer>
    </Dialog>
  );
}
