import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { nextInt } from '../../machines/kit/random.ts';
import { withCommas } from '../../machines/kit/words.ts';
import { LECTURE } from '../../src/rooms/lecture.ts';
import type { RoomSettings } from '../../src/rooms/room-client.ts';
import { startServer } from '../support/command.ts';
import { member } from '../support/rooms.ts';
import { percentile } from './measure.ts';
import type { Row } from './measure.ts';

const [FOLLOWERS, GAMES, A_SECOND, SECONDS] = [300, 100, 10, 60];
const ACTIONS = ['up', 'down', 'left', 'right', 'undo'];
/** The crate in the corner keeps random play from ending the game. */
const BOARD = ['#########', '#$      #', '# @ $ . #', '# @ $ ..#', '#       #', '#########'];

/** What a seat sends, and the event that must come of it. */
interface Turn {
  seat: number;
  body: unknown;
  event: unknown;
}

interface Use {
  kind: string;
  setup: unknown;
  members: number;
  /** How many events the seating makes. */
  preamble: number;
  turn(index: number): Turn;
  seatOf(event: unknown): number;
}

const lecture: Use = {
  kind: LECTURE,
  setup: null,
  members: 1 + FOLLOWERS,
  preamble: 0,
  turn(step) {
    const news = { type: 'sight', run: 'bench', sight: { step, view: 'sequence' } };
    return { seat: 0, body: news, event: news };
  },
  seatOf: () => 0,
};

const dice = { random: 11 };
const game: Use = {
  kind: 'sokoban',
  setup: { title: 'Bench', board: BOARD },
  members: 2,
  preamble: 2,
  turn() {
    const [seat, body] = [nextInt(dice, 2), ACTIONS[nextInt(dice, ACTIONS.length)]];
    return { seat, body, event: `${seat + 1} ${body}` };
  },
  seatOf: (event) => parseInt(String(event)) - 1,
};

async function seated(port: number, { kind, setup, members, preamble }: Use) {
  const enter = async (room: RoomSettings['room']) => {
    const heard: { event: unknown; at: number }[] = [];
    const onEvent = (event: unknown) => void heard.push({ event, at: performance.now() });
    const { client, sockets, settled } = member(port, { kind, room, onEvent });
    await settled();
    if (client.state.reason) throw new Error(client.state.reason);
    return { client, sockets, heard: () => heard.slice(preamble) };
  };
  const all = [await enter({ setup })];
  while (all.length < members) all.push(await enter({ code: all[0].client.state.code! }));
  return all;
}

type Members = Awaited<ReturnType<typeof seated>>;

/** Each turn keeps the time at which it was due, so that a late sender counts as delay too. */
async function play(use: Use, members: Members, start: number) {
  const turns: (Turn & { due: number })[] = [];
  for (let index = 0; index < A_SECOND * SECONDS; index += 1) {
    const turn = { ...use.turn(index), due: start + (index * 1000) / A_SECOND };
    await sleep(Math.ceil(turn.due - performance.now()));
    members[turn.seat].client.send(turn.body);
    turns.push(turn);
  }
  return turns;
}

/** A member is wrong if it differs from the room's maker, or from what any seat sent. */
function audit(use: Use, members: Members, turns: Awaited<ReturnType<typeof play>>) {
  const order = members[0].heard().map(({ event }) => event);
  const delays: number[] = [];
  const wrong = members.filter((one) => {
    const heard = one.heard();
    const owed = [0, 1].map((seat) => turns.filter((turn) => turn.seat === seat));
    const isInOrder = heard.every(({ event, at }, index) => {
      const turn = owed[use.seatOf(event)].shift();
      delays.push(at - (turn?.due ?? at));
      return isDeepStrictEqual(event, turn?.event) && isDeepStrictEqual(event, order[index]);
    });
    return !isInOrder || heard.length !== turns.length;
  });
  const reconnections = members.filter(({ sockets }) => sockets.length > 1).length;
  return { delays, wrong: wrong.length, reconnections };
}

function rowOf(what: string, audits: ReturnType<typeof audit>[]): Row {
  const delays = audits.flatMap((one) => one.delays);
  const total = (name: 'wrong' | 'reconnections') =>
    audits.reduce((sum, one) => sum + one[name], 0);
  const [middle, tail] = [50, 99].map((rank) => percentile(delays, rank).toFixed(1));
  return {
    what,
    measured: `${withCommas(delays.length)} deliveries, ${total('wrong')} members with any lost or reordered, ${total('reconnections')} reconnected; median ${middle} ms, 99th percentile ${tail} ms`,
    target: 'nothing lost or reordered',
    holds: total('wrong') === 0,
  };
}

/** The lecture and the games share one server process and one minute. All clients are in this process. */
export default async function* () {
  const server = await startServer();
  const port = Number(new URL(server.url).port);
  const uses = [lecture, ...Array<Use>(GAMES).fill(game)];
  const rooms: Members[] = [];
  try {
    for (const use of uses) rooms.push(await seated(port, use));
    const start = performance.now() + 500;
    const turns = await Promise.all(
      uses.map((use, at) => play(use, rooms[at], start + (at * 1000) / A_SECOND / uses.length)),
    );
    // Whatever is later than this counts as lost.
    await sleep(2000);
    const [followed, ...played] = uses.map((use, at) => audit(use, rooms[at], turns[at]));
    yield rowOf(`A room of ${FOLLOWERS} followers, ${A_SECOND} steps a second`, [followed]);
    yield rowOf(`${GAMES} Sokoban rooms at the same time, ${A_SECOND} moves a second each`, played);
  } finally {
    for (const { client } of rooms.flat()) client.close();
    server.stop();
  }
}
