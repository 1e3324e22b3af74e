import type { OpenCalls } from '../kit/open-calls.ts';
import { seeded } from '../kit/random.ts';
import { Vector } from '../kit/vector.ts';
import { Battle } from './classes/battle.ts';
import { ConsoleController } from './classes/console-controller.ts';
import { ConsoleView } from './classes/console-view.ts';
import { Event } from './classes/event.ts';
import { Fighter } from './classes/fighter.ts';
import { Party } from './classes/party.ts';
import { lineUp, membersOf, partyOf } from './line-up.ts';
import type { PartyNumber, Roster } from './roster.ts';
import type { System } from './system.ts';

export interface GameInput {
  readonly roster: Roster;
  readonly seed: number;
}

/** The machine's context: the objects, the calls that are open, and their local variables. */
export interface Game extends System, OpenCalls {
  readonly roster: Roster;
  readonly view: ConsoleView;
  controller: ConsoleController;
  /** The party that `executeNextEvent` is asking, and the index that its `getNextEvent` is at. */
  asking: PartyNumber;
  index: number;
  /** The fighter whose `makeEvent` this step is about, by place in the line-up. */
  looking: number | undefined;
  /** The menu that waits for the user, and what they chose from the first. */
  menu: 'event' | 'enemy' | undefined;
  command: string | undefined;
  /** The enemy that was picked for the event, by name. */
  target: string | undefined;
  event: Event | undefined;
  /** The last tick of the latest stretch in which nobody is ready. */
  idleUntil: number;
  winner: PartyNumber | null;
}

export function newGame({ roster, seed }: GameInput): Game {
  return linked({
    roster,
    random: seeded(seed),
    output: Vector.EMPTY,
    lines: new Map(),
    blows: Vector.EMPTY,
    battle: new Battle().enlist(roster),
    calls: null,
    asking: 1,
    index: 0,
    looking: undefined,
    menu: undefined,
    command: undefined,
    target: undefined,
    event: undefined,
    idleUntil: 0,
    winner: null,
  });
}

export const timeOf = ({ battle }: Game): number => battle.getCurrentTime();
export const askedParty = ({ battle, asking }: Game): Party => partyOf(battle, asking);
export const enemyParty = ({ battle, asking }: Game): Party =>
  partyOf(battle, asking === 1 ? 2 : 1);
export const askedFighter = (game: Game): Fighter => askedParty(game).getFighter(game.index);

/** Gives a battle its view and its controller, and has the objects print and roll dice in this game. */
function linked(parts: Omit<Game, 'view' | 'controller'>): Game {
  const view = new ConsoleView();
  const game = Object.assign(parts, {
    view,
    controller: new ConsoleController(parts.battle, view),
  });
  view.system = game;
  if (game.event) game.event.system = game;
  return game;
}

/** Copies all that a step can change, which is twelve fighters at most. Equipment never changes. */
export function copy(game: Game): Game {
  const [party1, party2] = [copyParty(game.battle.getParty1()), copyParty(game.battle.getParty2())];
  const fields = { party1, party2, currentTime: timeOf(game) };
  const battle = Object.assign(Object.create(Battle.prototype), fields) as Battle;
  const twin = (fighter: Fighter): Fighter => lineUp(battle)[fighter.badge.place] ?? fighter;
  const old = game.event;
  const event = old && new Event(twin(old.getAttacker()), twin(old.getDefender()), old.getType());
  return linked({ ...game, battle, event });
}

function copyParty(party: Party): Party {
  const twin = new Party();
  for (const fighter of membersOf(party))
    twin.addFighter(new Fighter(fighter.sheet, fighter.badge));
  return twin;
}
