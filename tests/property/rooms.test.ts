import fc from 'fast-check';
import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { newToken } from '../../src/rooms/codes.ts';
import { loadRoomKinds } from '../../src/server/room-kinds.ts';
import { serve } from '../../src/server/serve.ts';
import { member } from '../support/rooms.ts';
import { game, rows } from '../support/sokoban.ts';

const SETTINGS = { seed: 33, numRuns: 120 };
const SETUP = { title: 'Hall', board: ['######', '#@$ .#', '#@ @ #', '######'] };

const kinds = await loadRoomKinds();
const plenty = { perSecond: 1e9, burst: 1e9 };
const limits = { rooms: Infinity, roomsPerAddress: Infinity, arrivals: plenty };
const serving = await serve('src/app/public', '127.0.0.1', 0, { kinds, limits });
const { port } = serving.address;
afterAll(serving.stop);

/** Sends frames and then a damaged one, and gives the server's last word. */
async function lastWordOn(frames: (string | Uint8Array)[]) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/rooms`);
  let reason: string | undefined;
  socket.on('message', (data) => (reason = JSON.parse(String(data)).reason));
  await once(socket, 'open');
  for (const frame of [...frames, '[']) socket.send(frame);
  await once(socket, 'close');
  return reason;
}

const word = fc.constantFrom('up', 'exit', 'run', 'sight', 'slide', 'poll', 'vote', '__proto__');
const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), word, fc.integer({ min: -1, max: 3 }));
const fieldsOf = (...names: string[]) =>
  fc.dictionary(fc.constantFrom(...names), odd, { maxKeys: 2 });
const board = fc.array(fc.string({ unit: fc.constantFrom(...'###@$.* +x') }));
const body = fc.oneof(odd, fc.record({ type: word, poll: odd, run: odd, sight: odd, choice: odd }));

test.each(kinds.map(({ id }) => id))(
  'fuzzed messages to a %s room end in a reason with its mend, and never in a fault',
  async (kind) => {
    const create = () => ({ type: 'create', kind, token: newToken(), setup: SETUP });
    const whole = fc.constant(null).map(() => JSON.stringify(create()));
    const hello = fc.oneof(
      { arbitrary: whole, weight: 4 },
      fc.json(),
      fc.uint8Array(),
      fc
        .tuple(whole, fc.nat(140), fc.string())
        .map(([text, at, put]) => text.slice(0, at) + put + text.slice(at + 1)),
      fieldsOf('type', 'kind', 'token', 'setup').map((put) =>
        JSON.stringify({ ...create(), ...put }),
      ),
      fieldsOf('code', 'seen', 'formerTokens').map((put) =>
        JSON.stringify({ ...create(), type: 'join', code: '', seen: 0, ...put }),
      ),
      fc.record({ title: odd, board }).map((setup) => JSON.stringify({ ...create(), setup })),
    );
    const flaw = fc.oneof({ arbitrary: fc.constant({}), weight: 9 }, fieldsOf('type', 'id'));
    await fc.assert(
      fc.asyncProperty(hello, fc.array(fc.tuple(body, flaw)), async (first, later) => {
        const sends = later.map(([body, put], at) =>
          JSON.stringify({ type: 'send', id: at + 1, body, ...put }),
        );
        expect(await lastWordOn([first, ...sends])).toMatch(/; /);
      }),
      { ...SETTINGS, numRuns: 400 },
    );
  },
);

test('whatever three players send, they hear one order, and it replays as a run', async () => {
  const action = fc.constantFrom(
    ...'up down left right right undo redo restart decline exit join'.split(' '),
  );
  const small = odd.filter((value) => JSON.stringify(value).length < 100);
  const press = fc.tuple(fc.nat(2), fc.oneof({ arbitrary: action, weight: 9 }, small));
  await fc.assert(
    fc.asyncProperty(fc.array(press, { maxLength: 40, size: 'max' }), async (presses) => {
      const players: ReturnType<typeof member>[] = [];
      while (players.length < 3) {
        const code = players[0]?.client.state.code;
        players.push(member(port, { kind: 'sokoban', room: code ? { code } : { setup: SETUP } }));
        await players.at(-1)!.settled();
      }
      for (const [seat, body] of presses) players[seat].client.send(body);
      for (const one of players) await one.settled();
      // The answer to one more message, which is refused, comes after every event.
      for (const one of players) if (one.client.send(null)) await one.settled();
      const reasons = players.map(({ client }) => client.state.reason);
      for (const { client } of players) client.close();

      const [{ events }] = players;
      for (const [seat, one] of players.entries()) {
        expect(reasons[seat]).toBeUndefined();
        expect(one.events).toEqual(events);
      }
      const { timeline } = game(rows(...SETUP.board), events as string[]);
      timeline.finish();
      expect(timeline.eventsBy(timeline.last)).toBe(events.length);
    }),
    SETTINGS,
  );
});
