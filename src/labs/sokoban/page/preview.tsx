import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { InputError } from '../../../../machines/kit/input-error.ts';
import type { PreviewProps } from '../../../ui/lab-page.ts';
import type { SokobanInput } from '../program.ts';
import { readCollection } from '../read/collection.ts';
import type { Entry } from '../read/entry.ts';
import { LevelPicker } from './level-picker.tsx';

/** A file's levels, or none. The dialog that opens a file says what is wrong with one that has none. */
export function entriesIn(text: string): Entry[] {
  try {
    return readCollection(text);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function Preview({ text, options, setOptions }: PreviewProps<SokobanInput>): ReactNode {
  const entries = useMemo(() => entriesIn(text), [text]);
  // The picker shows the choice, so the reader need not say that it took the first level.
  const isUnchosen = entries.length > 1 && options.level === undefined;
  useEffect(() => {
    if (isUnchosen) setOptions({ level: '1' });
  }, [isUnchosen, setOptions]);
  return (
    <div className="preview sokoban-preview">
      {entries.length === 0 ? (
        <pre tabIndex={0}>{text.slice(0, 4000)}</pre>
      ) : (
        <LevelPicker
          entries={entries}
          chosen={Number(options.level ?? 1) - 1}
          onChoose={(index) => setOptions({ level: String(index + 1) })}
        />
      )}
    </div>
  );
}
