import { Download, Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { stemOf } from '../../../timeline/file-names.ts';
import { download } from '../../../ui/browser-files.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import type { PanelProps } from '../../../ui/lab-page.ts';
import { messageOf } from '../../../ui/message-of.ts';
import { replay, tryLevel, verdictOn } from '../level-list.ts';
import { movesText } from '../moves-file.ts';
import type { SokobanInput } from '../program.ts';
import { remarksOn } from '../read/board.ts';
import { titleOf } from '../read/collection.ts';
import type { Entry } from '../read/entry.ts';
import { eventsOf } from '../reading.ts';
import { BUILT_IN, LevelPicker } from './level-picker.tsx';
import { entriesIn } from './preview.tsx';

/** How many stored moves the tab replays to give its verdicts. */
const REPLAY_BUDGET = 500_000;
/** How many levels are read to find one that has been renamed. */
const MOST_SEARCHED = 1000;

/** The open file's levels, or the built-in ones, with the open level's solutions. */
export function LevelsTab({
  run,
  moment,
  file: text,
  actions,
}: PanelProps<SokobanInput, Session>): ReactNode {
  const [typed, setTyped] = useState('');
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
    actions.open({ title: titleOf(entry, index), input: { board: picked.board } });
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

/** A run keeps its level's board, and not its place in the file. Its title tells two alike apart. */
function indexOf(entries: readonly Entry[], title: string, { board }: Level): number {
  const isIt = (entry: Entry): boolean =>
    tryLevel(entry).level?.board.join('\n') === board.join('\n');
  const named = entries.findIndex(
    (entry, index) => title.startsWith(titleOf(entry, index)) && isIt(entry),
  );
  return named < 0 ? entries.slice(0, MOST_SEARCHED).findIndex(isIt) : named;
}
