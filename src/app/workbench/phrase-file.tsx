import type { ReactNode } from 'react';
import { phraseToFill } from '../../spec/program/phrases.ts';
import { keep, setSetting, useSetting, workspace } from '../workspace.ts';
import { addDraft, chooseFile } from './files.ts';
import type { FeatureFile } from './files.ts';
import { phraseFileIn } from './on-program.ts';

/** Opens the phrase file, or a new one, with an undefined step's phrase at its end. */
export function addPhrase(step: string): void {
  const { id, name = '', text = 'Feature: Phrases' } = phraseFileIn(workspace().shelves) ?? {};
  const longer = `${text.trimEnd()}\n\n${phraseToFill(step)}\n`;
  if (id === undefined) return setSetting('phrases', addDraft('phrases', longer));
  keep({ kind: 'draft', id, item: { name, text: longer } });
  chooseFile(id);
}

export function PhraseChoice({ files }: { files: readonly FeatureFile[] }): ReactNode {
  const [chosen, choose] = useSetting('phrases');
  const drafts = files.filter(({ isBundled }) => !isBundled);
  return (
    drafts.length > 0 && (
      <select
        aria-label="Phrase file"
        value={drafts.some(({ id }) => id === chosen) ? chosen : ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">No phrases</option>
        {drafts.map(({ id, name }) => (
          <option key={id} value={id}>
            Phrases: {name.replace(/\.feature$/, '')}
          </option>
        ))}
      </select>
    )
  );
}
