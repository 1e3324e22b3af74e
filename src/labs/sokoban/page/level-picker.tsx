import { ChevronLeft, ChevronRight, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../../machines/kit/words.ts';
import { EXAMPLE_LEVELS } from '../../../../machines/sokoban/examples.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import { tryLevel } from '../level-list.ts';
import { readCollection, titleOf } from '../read/collection.ts';
import type { Entry } from '../read/entry.ts';
import { Thumbnail } from './thumbnail.tsx';

const PAGE = 24;

export const BUILT_IN: readonly Entry[] = EXAMPLE_LEVELS.flatMap(({ title, text }) =>
  readCollection(text).map((entry) => ({ ...entry, title })),
);

interface Props {
  readonly entries: readonly Entry[];
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** A collection as pages of thumbnails. A broken level shows as one, and says why when chosen. */
export function LevelPicker({ entries, chosen, onChoose }: Props): ReactNode {
  const [turned, setTurned] = useState<{ chosen: number; page: number }>();
  const page = turned?.chosen === chosen ? turned.page : Math.floor(Math.max(0, chosen) / PAGE);
  const first = page * PAGE;
  const cards = useMemo(
    () => entries.slice(first, first + PAGE).map((entry) => ({ entry, ...tryLevel(entry) })),
    [entries, first],
  );
  const turn = (by: number) => (): void => setTurned({ chosen, page: page + by });
  return (
    <div className="sokoban-picker">
      {entries.length > PAGE && (
        <div className="row">
          <IconButton
            icon={ChevronLeft}
            label="Earlier levels"
            disabled={page === 0}
            onClick={turn(-1)}
          />
          <span aria-live="polite">
            {withCommas(first + 1)} to {withCommas(first + cards.length)} of{' '}
            {withCommas(entries.length)}
          </span>
          <IconButton
            icon={ChevronRight}
            label="Later levels"
            disabled={first + PAGE >= entries.length}
            onClick={turn(1)}
          />
        </div>
      )}
      <ul aria-label="Levels">
        {cards.map(({ entry, level, error }, offset) => {
          const index = first + offset;
          const title = titleOf(entry, index);
          const name = new RegExp(`^(level )?0*${index + 1}\\b`, 'i').test(title)
            ? title
            : `${index + 1}. ${title}`;
          return (
            <li key={index}>
              <button
                type="button"
                aria-pressed={index === chosen}
                title={error ?? title}
                onClick={() => onChoose(index)}
              >
                {level ? (
                  <Thumbnail level={level} />
                ) : (
                  <TriangleAlert role="img" aria-label="Broken:" className="error" />
                )}
                <span>{name}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
