import { useEffect, useMemo, useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { counted } from '../../../../machines/kit/words.ts';
import { parseCode } from '../../../rooms/codes.ts';
import { lab } from '../lab.ts';
import { levelOf } from '../read/board.ts';
import type { Entry } from '../read/entry.ts';
import { BUILT_IN, LevelPicker } from './level-picker.tsx';
import { FOYER, handover, NetworkGame } from './network-game.ts';

const NOT_A_CODE = 'A room code has twelve letters and digits, as in 7K3M-Q9TD-X2WH.';

/** The level that was open in the lab, and then the other built-in ones. */
function levelsOnOffer(): readonly Entry[] {
  const { level } = handover;
  if (!level) return BUILT_IN;
  const rows = level.board.map((text, index) => ({ text, line: index + 1 }));
  const others = BUILT_IN.filter(({ title }) => title !== level.title);
  return [{ title: level.title, line: 1, rows, solutions: [] }, ...others];
}

export function Foyer({ isLinkDamaged }: { isLinkDamaged: boolean }): ReactNode {
  const entries = useMemo(() => levelsOnOffer(), []);
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState(isLinkDamaged ? `The link is damaged. ${NOT_A_CODE}` : '');
  const [hosting, setHosting] = useState<NetworkGame>();
  const entry = entries[chosen] as Entry;
  const { board, robots } = levelOf(entry);

  useEffect(() => {
    if (!hosting) return;
    const { client } = hosting;
    const stop = client.subscribe(() => {
      const { status, code = '', reason = '' } = client.state;
      if (status === 'open') {
        handover.game = hosting;
        location.hash = `${FOYER}/${code}`;
      } else if (status === 'closed') {
        setFault(reason);
        setHosting(undefined);
      }
    });
    return () => {
      stop();
      if (client.state.seat === undefined) client.close();
    };
  }, [hosting]);
  const join = (event: FormEvent): void => {
    event.preventDefault();
    const code = parseCode(typed);
    if (code === undefined) setFault(NOT_A_CODE);
    else location.hash = `${FOYER}/${code}`;
  };
  return (
    <div className="sokoban-foyer">
      {fault && (
        <p className="notice error" role="alert">
          {fault}
        </p>
      )}
      <section className="panel padded">
        <h2>Host a game</h2>
        <LevelPicker entries={entries} chosen={chosen} onChoose={setChosen} />
        <div className="row">
          <button
            type="button"
            className="primary"
            disabled={!!hosting}
            onClick={() => setHosting(new NetworkGame({ setup: { title: entry.title, board } }))}
          >
            Host
          </button>
          <span className="muted">
            {hosting
              ? 'Connecting…'
              : `${entry.title ?? ''}, for ${counted(robots.length, 'player')}`}
          </span>
        </div>
      </section>
      <form className="panel padded" onSubmit={join}>
        <h2>Join a game</h2>
        <div className="row">
          <label className="field">
            <span>Code or link</span>
            <input
              value={typed}
              spellCheck={false}
              autoComplete="off"
              onChange={(event) => setTyped(event.target.value)}
            />
          </label>
          <button>Join</button>
        </div>
      </form>
      <a href={`#/${lab.id}`}>Back to the lab</a>
    </div>
  );
}
