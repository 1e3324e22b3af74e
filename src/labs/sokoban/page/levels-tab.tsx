import { Download, Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import { EXAMPLE_LEVELS } from '../../../../machines/sokoban/examples.ts';
import { remarksOn } from '../../../../machines/sokoban/read/board.ts';
import { titleOf } from '../../../../machines/sokoban/read/collection.ts';
import type { Entry } from '../../../../machines/sokoban/read/entry.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { download } from '../../../ui/browser-files.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import type { PanelProps } from '../../../ui/lab-page.ts';
import { messageOf } from '../../../ui/message-of.ts';
import { replay, tryLevel, verdictOn } from '../level-list.ts';
import { movesText } from '../moves-file.ts';
import type { SokobanInput } from '../program.ts';
import { eventsOf } from '../reading.ts';
import { BUILT_IN, LevelPicker } from './level-picker.tsx';
import { entriesIn } from './preview.tsx';
import { stemOf } from '../../../timeline/file-names.ts';

/** How many stored moves the tab replays to give its verdicts. */
const REPLAY_BUDGET = 500_000;

/** The page forgets a file once its level is replaced, so a picked level remembers where it is from. */
const collections = new WeakMap<SokobanInput, string | undefined>();

/** The open file's levels, or the built-in ones, with the open level's solutions. */
export function LevelsTab({
  run,
  moment,
  source,
  actions,
}: PanelProps<SokobanInput, Session>): ReactNode {
  const [typed, setTyped] = useState('');
  const text = EXAMPLE_LEVELS.some((example) => example.text === source?.text)
    ? undefined
    : (source?.text ?? collections.get(run.input));
  const entries = useMemo(() => (text === undefined ? BUILT_IN : entriesIn(text)), [text]);
  const level = useMemo(() => new Level(run.input.board), [run.input]);
  const chosen = useMemo(() => indexOf(entries, run.title, level), [entries, run.title, level]);
  const solutions = useMemo(() => {
    const budget = { left: REPLAY_BUDGET };
    const stored = entries[chosen]?.solutions ?? [];
    return stored.map((one) => ({ ...one, verdict: verdictOn(replay(level, one, budget)) }));
  }, [entries, chosen, level]);

  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      actions.notify(messageOf(error));
    }
  };
  const choose = (index: number): void => {
    const entry = entries[index] as Entry;
    const { level: picked, error = '' } = tryLevel(entry);
    if (!picked) return actions.notify(`${titleOf(entry, index)}, ${error}`);
    const input = { board: picked.board };
    collections.set(input, text);
    actions.change({ title: titleOf(entry, index), input });
    for (const remark of remarksOn(picked)) actions.notify(remark);
  };
  const play = (moves: string): void =>
    attempt(() => {
      actions.change({ events: eventsOf(level, moves).events });
      actions.play();
    });
  const save = (): void =>
    attempt(() => download(`${stemOf(run.title)}.sok`, movesText(moment.context, 'sok')));
  return (
    <div className="padded sokoban-levels">
      <LevelPicker key={text} entries={entries} chosen={chosen} onChoose={choose} />
      {solutions.length > 0 && (
        <ul className="sokoban-solutions" aria-label="Solutions">
          {solutions.map(({ title, moves, verdict }, index) => (
            <li key={index}>
              <IconButton icon={Play} label={`Replay ${title}`} onClick={() => play(moves)} />
              <span>
                <b>{title}</b> <span className="muted">{verdict}</span>
              </span>
            </li>
          ))}
        </ul>
      )}
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          play(typed);
        }}
      >
        <input
          aria-label="LURD moves"
          placeholder="LURD, such as u5r2D"
          spellCheck={false}
          autoCapitalize="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button disabled={typed.trim() === ''}>Replay</button>
        <IconButton icon={Download} label="Save moves" text="always" onClick={save} />
      </form>
    </div>
  );
}

/** A run keeps its level's title and board, and not its place in the file. */
function indexOf(entries: readonly Entry[], title: string, { board }: Level): number {
  return entries.findIndex(
    (entry, index) =>
      (entries.length === 1 || titleOf(entry, index) === title) &&
      tryLevel(entry).level?.board.join('\n') === board.join('\n'),
  );
}
