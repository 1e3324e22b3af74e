import { RotateCcw } from 'lucide-react';
import { extname } from 'pathe';
import type { ReactNode } from 'react';
import type { Assignment } from '../../labs/assignment.ts';
import { languageOf } from '../../sources/languages.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { STARTERS } from '../program/languages.ts';
import { keepCode } from './running.ts';

interface Props extends Pick<Assignment, 'starters'> {
  readonly lab: string;
  readonly code: SourceFile;
}

/** Starts again from a starter, in the code's language or another. */
export function StarterChoice({ lab, code, starters }: Props): ReactNode {
  const own =
    starters.find(({ name }) => languageOf(name) === languageOf(code.name)) ?? starters[0];
  const begin = (starter = own): void => {
    if (code.text === own.text || confirm('Replace your code with the starter code?'))
      keepCode(lab, starter === starters[0] ? undefined : starter);
  };
  return (
    <>
      <IconButton icon={RotateCcw} label="Start again" onClick={() => begin()} />
      <select
        aria-label="Language"
        value={own.name}
        onChange={({ target }) => begin(starters[target.selectedIndex])}
      >
        {starters.map(({ name }) => (
          <option key={name} value={name}>
            {STARTERS.find(({ file }) => extname(file) === extname(name))?.title}
          </option>
        ))}
      </select>
    </>
  );
}
