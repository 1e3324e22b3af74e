import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { counted } from '../../../machines/kit/words.ts';
import type { RoomClient } from '../../rooms/room-client.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isLocal, pageAddresses } from '../../ui/page-addresses.ts';
import { closeRoom } from './broadcast.ts';

/** How a room is doing, in a few words. */
export function RoomStatus({ room }: { room: RoomClient }): ReactNode {
  const { status, present, reason } = useSyncExternalStore(room.subscribe, () => room.state);
  const words = {
    connecting: 'Opening a room…',
    lost: 'Reconnecting…',
    closed: reason,
    open: counted(Math.max(0, present.length - 1), 'follower'),
  };
  return (
    <span className={status === 'open' ? 'sending' : undefined}>
      {status === 'open' && 'Sending to '}
      <span role="status" aria-label="Room">
        {words[status]}
      </span>
    </span>
  );
}

export function RoomDialog({
  room,
  onClose,
}: {
  room: RoomClient;
  onClose: () => void;
}): ReactNode {
  const { code, status } = useSyncExternalStore(room.subscribe, () => room.state);
  const [addresses, setAddresses] = useState<readonly string[]>([]);
  const [chosen, setChosen] = useState(0);
  useEffect(() => void pageAddresses().then(setAddresses), []);
  const address = addresses[chosen];
  const link = `${address}#/follow/${code}`;
  return (
    <Dialog title="Follow on your own device" onClose={onClose}>
      {code && address && status !== 'closed' && (
        <>
          {isLocal(address) && (
            <p className="notice">
              Only this computer can reach this address. For a class, start with chalkstep serve
              --host.
            </p>
          )}
          <img
            className="qr"
            alt="A QR code of the link"
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
          />
          <p className="room-code">{code}</p>
          <CopyField label="Link" text={link} />
        </>
      )}
      <footer>
        <RoomStatus room={room} />
        <span className="spacer" />
        {addresses.length > 1 && (
          <select
            aria-label="Network"
            value={chosen}
            onChange={(event) => setChosen(Number(event.target.value))}
          >
            {addresses.map((one, index) => (
              <option key={one} value={index}>
                {one}
              </option>
            ))}
          </select>
        )}
        <button type="button" onClick={() => (onClose(), closeRoom())}>
          Close the room
        </button>
      </footer>
    </Dialog>
  );
}
