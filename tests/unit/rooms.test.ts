import { once } from 'node:events';
import { afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { nextInt } from '../../machines/kit/random.ts';
import { roomKind } from '../../src/labs/sokoban/room.ts';
import { newCode, newToken, parseCode } from '../../src/rooms/codes.ts';
import type { RoomSettings } from '../../src/rooms/room-client.ts';
import type { RoomLimits } from '../../src/server/rooms/limits.ts';
import { serve } from '../../src/server/serve.ts';
import { lectureKind, member, shelf } from '../support/rooms.ts';

const SETUP = { title: 'Hall', board: ['#######', '#@    #', '#@    #', '#$   .#', '#######'] };
const cleanups: (() => unknown)[] = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

async function server(limits: Partial<RoomLimits> = {}, origins: string[] = []) {
  const kinds = [roomKind, lectureKind];
  const serving = await serve('src/app/public', '127.0.0.1', 0, { kinds, limits, origins });
  const { port } = serving.address;
  cleanups.push(serving.stop);
  const enter = async (room: RoomSettings['room'], more: Partial<RoomSettings> = {}) => {
    const one = member(port, { kind: 'sokoban', room, ...more });
    cleanups.push(() => one.client.close());
    await one.settled();
    return one;
  };
  const pair = async (more: Partial<RoomSettings> = {}) => {
    const host = await enter({ setup: SETUP });
    const code = host.client.state.code!;
    return { host, code, guest: await enter({ code }, more) };
  };
  /** Sends frames on a bare connection, and gives all that comes back before it ends. */
  const bare = async (...frames: unknown[]) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/rooms`);
    const heard: { type: string; reason?: string }[] = [];
    socket.on('message', (data) => heard.push(JSON.parse(String(data))));
    await once(socket, 'open');
    for (const frame of frames)
      socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
    const [code] = await once(socket, 'close');
    return { heard, code, reason: heard.at(-1)?.reason };
  };
  return { port, enter, pair, bare, stop: serving.stop };
}

const create = () => ({ type: 'create', kind: 'sokoban', token: newToken(), setup: SETUP });

test('a code is read however it is typed, and from a link', () => {
  expect(parseCode(' 7k3m q9td-xowl ')).toBe('7K3M-Q9TD-X0W1');
  const code = newCode();
  expect(parseCode(`http://127.0.0.1/#/lab/room/${code}`)).toBe(code);
  expect(parseCode('7K3M')).toBeUndefined();
});

test('dropped connections lose and double nothing, and everybody has one order', async () => {
  const { host, guest } = await (await server()).pair();
  const dice = { random: 33 };
  const sent: string[][] = [[], []];
  for (let round = 0; round < 80; round += 1) {
    const seat = nextInt(dice, 2);
    const { client, sockets } = [host, guest][seat];
    const action = ['left', 'right', 'undo', 'redo'][nextInt(dice, 4)];
    if (client.send(action)) sent[seat].push(`${seat + 1} ${action}`);
    if (nextInt(dice, 10) === 0) sockets.at(-1)!.terminate();
    await new Promise((resolve) => setTimeout(resolve, nextInt(dice, 40)));
  }
  const total = 2 + sent.flat().length;
  for (const one of [host, guest]) await one.until(() => one.events.length >= total);
  expect(host.sockets.length + guest.sockets.length).toBeGreaterThan(3);
  expect(guest.events).toEqual(host.events);
  const of = (player: string) =>
    host.events.slice(2).filter((line) => String(line).startsWith(player));
  expect([of('1'), of('2')]).toEqual(sent);
  expect(guest.setups).toEqual([SETUP]);
});

test.each(['arrived', 'lost'])(
  'a reload makes an unconfirmed move once if it had %s',
  async (fate) => {
    const { enter, pair } = await server();
    const tab = shelf();
    const { host, guest, code } = await pair({ tab });
    guest.sockets[0].pause();
    if (fate === 'lost') guest.sockets[0].terminate();
    guest.client.send('right');
    if (fate === 'arrived') await host.until(() => host.events.length === 3);
    guest.client.close();
    const again = await enter({ code }, { tab });
    again.client.send('undo');
    await again.settled();
    expect(again.events).toEqual(['1 host', '2 join', '2 right', '2 undo']);
  },
);

test('a new tab takes the seat of a closed one, and never that of an open one', async () => {
  const { enter, pair } = await server();
  const browser = shelf();
  const { host, guest, code } = await pair({ browser });
  guest.client.send('right');
  expect((await enter({ code }, { browser })).client.state.reason).toContain('The room is full');
  await host.until(() => host.client.state.present.length === 2);
  guest.client.close();
  await host.until(() => host.client.state.present.length === 1);
  const heir = await enter({ code }, { browser });
  heir.client.send('undo');
  await heir.settled();
  expect(heir.events.slice(2)).toEqual(['2 right', '2 undo']);
});

test('a newcomer is told when the host has left, and takes no seat', async () => {
  const { enter, pair } = await server();
  const { host, guest, code } = await pair();
  host.client.send('exit');
  await guest.until(() => guest.events.length === 3);
  expect((await enter({ code })).client.state.reason).toContain('The host has left');
  guest.client.send('exit');
  await host.until(() => host.events.length === 4);
  expect((await enter({ code })).events).toEqual(['1 host', '2 join', '1 exit', '2 exit']);
});

test('a player acts only for their own robot, and only once the game has begun', async () => {
  const { enter } = await server();
  const host = await enter({ setup: SETUP });
  host.client.send('right');
  await host.settled();
  expect(host.client.state.refusal).toContain('has not begun');
  const guest = await enter({ code: host.client.state.code! });
  for (const body of ['1 right', { player: 1, action: 'right' }, 'host']) {
    guest.client.send(body);
    await guest.settled();
    expect(guest.client.state.refusal).toBeDefined();
  }
  expect(guest.events).toEqual(['1 host', '2 join']);
});

test('a bad message ends its own connection and no other', async () => {
  const { pair, bare } = await server({ helloMilliseconds: 3000 });
  const { host, guest } = await pair();
  const send = (id: number, body = 'up') => ({ type: 'send', id, body });
  expect((await bare('{"type":')).reason).toContain('JSON is damaged');
  expect((await bare(send(1))).reason).toContain('in no room');
  expect((await bare({ ...create(), setup: { board: ['#'] } })).reason).toContain('no robot');
  expect((await bare({ ...create(), kind: 'chess' })).reason).toContain('no "chess" rooms');
  expect((await bare({ ...create(), type: 'join', code: newCode(), seen: 0 })).reason).toContain(
    'no such room',
  );
  expect((await bare(create(), send(5))).reason).toContain('missing');
  expect((await bare('x'.repeat(20_000))).code).toBe(1009);
  expect((await bare()).code).toBe(1008);
  const flood = await bare(
    create(),
    ...Array.from({ length: 2000 }, (_, index) => send(index + 1)),
  );
  expect(flood.code).toBe(1008);
  expect(flood.heard.length).toBeLessThan(1000);
  guest.client.send('right');
  await host.until(() => host.events.includes('2 right'));
  expect(host.sockets).toHaveLength(1);
});

test.each([
  ['http://127.0.0.1:PORT', undefined, true],
  ['https://proxy.example', undefined, true],
  ['https://other.example', undefined, false],
  ['http://127.0.0.1:1', undefined, false],
  ['null', undefined, false],
  ['http://renamed.example:PORT', 'renamed.example:PORT', false],
])('a page from %s, with the host header %s, is let in: %s', async (origin, host, allowed) => {
  const { port } = await server({}, ['https://proxy.example']);
  const at = (text: string) => text.replace('PORT', String(port));
  const headers = { origin: at(origin), ...(host && { host: at(host) }) };
  const opening = once(new WebSocket(`ws://127.0.0.1:${port}/rooms`, { headers }), 'open');
  await (allowed ? expect(opening).resolves.toEqual([]) : expect(opening).rejects.toThrow('403'));
});

test('an idle room expires and frees its maker to make another', async () => {
  const { enter } = await server({
    idleMilliseconds: 2000,
    sweepMilliseconds: 50,
    roomsPerAddress: 1,
  });
  const host = await enter({ setup: SETUP });
  expect((await enter({ setup: SETUP })).client.state.reason).toContain('Too many rooms');
  await host.until(() => host.client.state.status === 'closed');
  expect(host.client.state.reason).toContain('idle');
  expect((await enter({ code: host.client.state.code! })).client.state.reason).toContain(
    'no such room',
  );
  expect((await enter({ setup: SETUP })).client.state.status).toBe('open');
});

test('a room that is full of events refuses more', async () => {
  const { guest } = await (await server({ roomBytes: 3000 })).pair();
  for (let count = 0; count < 10; count += 1) guest.client.send('undo');
  await guest.settled();
  expect(guest.client.state.refusal).toContain('no more events');
  expect(guest.events.length).toBeLessThan(10);
});

test('a stopping server tells every member', async () => {
  const { pair, stop } = await server();
  const { host, guest } = await pair();
  await stop();
  for (const one of [host, guest]) {
    await one.until(() => one.client.state.status === 'closed');
    expect(one.client.state.reason).toBe('The server has stopped.');
  }
});

test('a latecomer gets the latest event of each key, and nothing meant for another seat', async () => {
  const { enter } = await server();
  const speaker = await enter({ setup: 'notes' }, { kind: 'lecture' });
  const said = [{ key: 'step', n: 1 }, { n: 2 }, { seat: 0, n: 3 }, { key: 'step', n: 4 }];
  for (const body of said) speaker.client.send(body);
  await speaker.settled();
  const late = await enter({ code: speaker.client.state.code! }, { kind: 'lecture' });
  await late.until(() => late.events.length === 2);
  expect([speaker.events, late.events, late.setups]).toEqual([said, [said[1], said[3]], ['notes']]);
});
