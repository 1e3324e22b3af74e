import type { ReactNode } from 'react';
import { GALLERY_LANGUAGES, galleryIn } from '../../labs/program/gallery-languages.ts';
import { PROGRAM_LAB } from '../../labs/registry.ts';
import type { Options } from '../../timeline/run.ts';
import { listedWork } from '../../workspace/run/work.ts';
import { send, useShelf } from '../workspace.ts';

/** Chooses the program to compare with: one of the gallery, or a piece of the user's work. */
export function PartnerMenu({ options: { example, work } }: { options: Options }): ReactNode {
  const own = listedWork(useShelf('work')).filter(([, { lab }]) => lab === PROGRAM_LAB);
  const choose = (id: string): void => {
    const options: Options = id.startsWith('~') ? { work: id.slice(1) } : { example: id };
    send({ type: 'COMPARE', against: { options } });
  };
  return (
    <select
      aria-label="The second program"
      value={example ?? `~${work}`}
      onChange={({ target }) => choose(target.value)}
    >
      {own.length > 0 && (
        <optgroup label="Your work">
          {own.map(([id, { title }]) => (
            <option key={id} value={`~${id}`}>
              {title}
            </option>
          ))}
        </optgroup>
      )}
      {GALLERY_LANGUAGES.map((language) => (
        <optgroup key={language.id} label={language.title}>
          {galleryIn(language).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
