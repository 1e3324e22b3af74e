import { WebSocket } from 'ws';
import { InputError } from '../../machines/kit/input-error.ts';
import { RoomClient } from '../../src/rooms/room-client.ts';
import type { RoomSettings } from '../../src/rooms/room-client.ts';
import type { RoomKind } from '../../src/rooms/room-kind.ts';

/** A room in which seat 0 speaks and 300 listen. A message with a `key` replaces the one before. */
export const lectureKind: RoomKind = {
  id: 'lecture',
  messageBytes: { maker: 2048, other: 256 },
  reusesSeats: true,
  open: (setup, outlet) => ({
    setup,
    seats: 301,
    receive(seat, body) {
      if (seat !== 0) throw new InputError('only the speaker speaks', 'listen');
      outlet.publish(body, {
        key: (body as { key?: string }).key,
        seat: (body as { seat?: number }).seat,
      });
    },
  }),
};

export function shelf() {
  const kept = new Map<string, string>();
  return {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => void kept.set(key, value),
  };
}

/** The page's own client, in Node, on a server at a loopback port. */
export function member(
  port: number,
  settings: Pick<RoomSettings, 'kind' | 'room'> & Partial<RoomSettings>,
) {
  const events: unknown[] = [];
  const sockets: WebSocket[] = [];
  const setups: unknown[] = [];
  const client = new RoomClient({
    onSetup: (setup) => setups.push(setup),
    onEvent: (body) => events.push(body),
    connect() {
      sockets.push(new WebSocket(`ws://127.0.0.1:${port}/rooms`));
      return sockets.at(-1) as unknown as globalThis.WebSocket;
    },
    ...settings,
  });
  const until = (holds: () => unknown) =>
    new Promise<void>((resolve) => {
      const check = () => holds() && (stop(), resolve());
      const stop = client.subscribe(check);
      check();
    });
  const settled = () =>
    until(
      () =>
        client.state.status === 'closed' ||
        (client.state.status === 'open' && client.state.waiting === 0),
    );
  return { client, events, setups, sockets, until, settled };
}
