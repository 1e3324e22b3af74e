import { assertEvent, assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { emptySeats, leaveLobby, seat, seatAgain, seatEveryone } from './lobby-steps.ts';
import { refusalOf } from './refusals.ts';
import { HOST } from './request.ts';
import type { Request } from './request.ts';
import { copySession, newSession, requestOf, screenOf } from './session.ts';
import type { Session, Setup } from './session.ts';
import * as steps from './steps.ts';

export type SokobanEvent =
  { type: 'STEP' } | { type: 'JOIN'; player: number } | ({ type: 'PRESS' } & Request);

interface Situation {
  readonly context: Session;
  readonly event: SokobanEvent;
}

export const step =
  (change: (draft: Session, event: SokobanEvent) => void) =>
  ({ context, event }: Situation): Session =>
    revise(context, copySession, (draft) => change(draft, event));

const playerIn = (event: SokobanEvent): number => ('player' in event ? event.player : HOST);
const isExit = (event: SokobanEvent): boolean => event.type === 'PRESS' && event.action === 'exit';

/**
 * A game for one to four computers. A press becomes a request; the host validates it, applies it
 * to its own replica and broadcasts it, so that every replica meets the same changes in one order.
 */
export const sokobanMachine = setup({
  types: { context: {} as Session, input: {} as Setup, events: {} as SokobanEvent },
  guards: {
    lastSeat: ({ context }) => emptySeats(context).length === 1,
    hostExits: ({ event }) => isExit(event) && playerIn(event) === HOST,
    exits: ({ event }) => isExit(event),
    allowed: ({ context }) =>
      !refusalOf(screenOf(context, steps.deciderOf(context)), requestOf(context)),
    won: ({ context }) => context.won,
    allLeft: ({ context }) => context.screens.every(({ window }) => window === 'closed'),
    clientBehind: ({ context }) => context.behind.length > 0,
  },
  actions: {
    seat: assign(step((draft, event) => seat(draft, playerIn(event)))),
    seatAgain: assign(step((draft, event) => seatAgain(draft, playerIn(event)))),
    seatAll: assign(step(seatEveryone)),
    leave: assign(step((draft, event) => leaveLobby(draft, playerIn(event)))),
    send: assign(
      step((draft, event) => {
        assertEvent(event, 'PRESS');
        steps.press(draft, event);
      }),
    ),
    check: assign(step(steps.check)),
    refuse: assign(step(steps.refuse)),
    apply: assign(step(steps.apply)),
    announce: assign(step(steps.announce)),
    deliver: assign(step(steps.deliver)),
    celebrate: assign(step(steps.celebrate)),
    close: assign(step(steps.close)),
    resume: assign(step(steps.resume)),
  },
}).createMachine({
  id: 'sokoban',
  context: ({ input }) => newSession(input),
  initial: 'lobby',
  states: {
    lobby: {
      tags: 'waiting',
      on: {
        JOIN: [{ guard: 'lastSeat', target: 'playing', actions: 'seat' }, { actions: 'seat' }],
        PRESS: [
          { guard: 'hostExits', target: 'exited', actions: 'leave' },
          { guard: 'exits', actions: 'leave' },
          { target: 'validating', actions: ['seatAll', 'send'] },
        ],
      },
    },
    playing: {
      tags: 'waiting',
      on: { PRESS: { target: 'validating', actions: 'send' }, JOIN: { actions: 'seatAgain' } },
    },
    validating: {
      on: {
        STEP: [
          { guard: 'allowed', target: 'applying', actions: 'check' },
          { target: 'refusing', actions: 'check' },
        ],
      },
    },
    applying: { on: { STEP: { target: 'broadcasting', actions: ['apply', 'announce'] } } },
    refusing: { on: { STEP: { target: 'playing', actions: 'refuse' } } },
    broadcasting: {
      on: {
        STEP: [
          { guard: 'clientBehind', actions: 'deliver' },
          { guard: 'won', target: 'solved', actions: 'celebrate' },
          { guard: 'allLeft', target: 'exited', actions: 'close' },
          { target: 'playing', actions: 'resume' },
        ],
      },
    },
    solved: { type: 'final' },
    exited: { type: 'final' },
  },
});
