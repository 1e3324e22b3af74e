import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { playerOf } from '../../../../machines/sokoban/replica.ts';
import { nameOf } from '../../../../machines/sokoban/request.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import type { RoomState } from '../../../rooms/room-client.ts';
import { isLocal, pageAddresses } from '../../../ui/page-addresses.ts';
import { FOYER } from './network-game.ts';

export function Invitation({ code, isWaiting }: { code: string; isWaiting: boolean }): ReactNode {
  const [addresses, setAddresses] = useState([location.href]);
  useEffect(() => void pageAddresses().then(setAddresses), []);
  return (
    <>
      {isWaiting && (
        <p role="status">
          Play begins when every robot has a player. Give the others the code or the link.
        </p>
      )}
      <output className="sokoban-code" aria-label="Room code">
        {code}
      </output>
      {isWaiting &&
        addresses.map((address) => (
          <input
            key={address}
            readOnly
            aria-label="Link to this room"
            value={new URL(`${FOYER}/${code}`, address).href}
            onFocus={(event) => event.target.select()}
          />
        ))}
      {isWaiting && addresses.every(isLocal) && (
        <p className="hint">
          This link works only on this computer. For others, run <code>chalkstep serve --host</code>
          .
        </p>
      )}
    </>
  );
}

export function Players({
  session,
  player,
  state,
}: {
  session: Session;
  player: number;
  state: RoomState;
}): ReactNode {
  const own = screenOf(session, player);
  const standing = (one: number): string => {
    const { window } = screenOf(session, one);
    if (window !== 'open') return window === 'lobby' ? 'Awaited' : 'Has left';
    if (one === player) return 'You';
    if (state.status !== 'open') return 'Unknown';
    return state.present.includes(one - 1) ? 'Connected' : 'Away';
  };
  return (
    <table aria-label="Players">
      <thead>
        <tr>
          {['Player', 'Status', 'Moves', 'Pushes'].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {own.players.map((_, index) => (
          <tr key={index}>
            <th scope="row">{nameOf(index + 1)}</th>
            <td>{standing(index + 1)}</td>
            <td>{playerOf(own, index + 1).moves}</td>
            <td>{playerOf(own, index + 1).pushes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
