import { useState } from 'react';
import type { ReactNode } from 'react';
import { ABOUT } from '../../labs/program/gallery.ts';
import { GALLERY_LANGUAGES, galleryIn } from '../../labs/program/gallery-languages.ts';
import { PROGRAM_LESSONS } from '../../lessons/bundled.ts';
import { Tabs } from '../../ui/tabs.tsx';

/** The way in for a user's own code, with the gallery a click away. */
export function ProgramCard(): ReactNode {
  const [language, setLanguage] = useState(GALLERY_LANGUAGES[0]);
  const examples = galleryIn(language);
  const first = language === GALLERY_LANGUAGES[0] ? '' : `/${examples[0]?.id}`;
  return (
    <section className="panel program-card" aria-label={ABOUT.title}>
      <div>
        <h3>
          <a href={`#/${ABOUT.id}${first}`}>{ABOUT.title}</a>
        </h3>
        <p>{ABOUT.teaches} Paste it here, or drop its files, its folder or a zip.</p>
      </div>
      <div>
        {GALLERY_LANGUAGES.length > 1 && (
          <Tabs
            label="The gallery's language"
            tabs={GALLERY_LANGUAGES}
            chosen={language?.id ?? ''}
            onChoose={(id) => setLanguage(GALLERY_LANGUAGES.find((one) => one.id === id))}
          />
        )}
        <ul className="chips" aria-label="Gallery">
          {examples.map(({ id, title }) => (
            <li key={id}>
              <a href={`#/${ABOUT.id}/${id}`}>{title}</a>
            </li>
          ))}
        </ul>
        <p className="program-lessons">
          Lessons:
          {[...PROGRAM_LESSONS].map(([id, title]) => (
            <a key={id} href={`#/lesson/${id}`}>
              {title}
            </a>
          ))}
        </p>
      </div>
    </section>
  );
}
