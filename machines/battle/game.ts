import { revise } from '../kit/notebook.ts';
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
import { runOn } from './system.ts';
import type { System } from './system.ts';

export interface GameInput {
  readonly roster: Roster;
  readonly seed: number;
}

/** The machine's context: the objects, and the local variables of the calls that are open. */
export interface Game extends System {
  readonly battle: Battle;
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
  const [output, blows] = [Vector.EMPTY, Vector.EMPTY];
  const system: System = { roster, random: seeded(seed), output, lines: new Map(), blows };
  return {
    ...system,
    ...linked(runOn(system, () => new Battle())),
    asking: 1,
    index: 0,
    looking: undefined,
    menu: undefined,
    command: undefined,
    target: undefined,
    event: undefined,
    idleUntil: 0,
    winner: null,
  };
}

/** The body of an action: runs the classes on a copy of the game. */
export function revised(game: Game, change: (draft: Game) => void): Game {
  return revise(game, copy, (draft) => runOn(draft, () => change(draft)));
}

export const timeOf = ({ battle }: Game): number => battle.getCurrentTime();
export const askedParty = ({ battle, asking }: Game): Party => partyOf(battle, asking);
export const enemyParty = ({ battle, asking }: Game): Party =>
  partyOf(battle, asking === 1 ? 2 : 1);
export const askedFighter = (game: Game): Fighter => askedParty(game).getFighter(game.index);

function linked(battle: Battle): Pick<Game, 'battle' | 'view' | 'controller'> {
  const view = new ConsoleView();
  return { battle, view, controller: new ConsoleController(battle, view) };
}

/** Copies all that a step can change, which is twelve fighters at most. Equipment never changes. */
function copy(game: Game): Game {
  const [party1, party2] = [copyParty(game.battle.getParty1()), copyParty(game.battle.getParty2())];
  const fields = { party1, party2, currentTime: timeOf(game) };
  const battle = Object.assign(Object.create(Battle.prototype), fields) as Battle;
  const twin = (fighter: Fighter): Fighter => lineUp(battle)[fighter.badge.place] ?? fighter;
  const old = game.event;
  const event = old && new Event(twin(old.getAttacker()), twin(old.getDefender()), old.getType());
  return { ...game, ...linked(battle), event };
}

function copyParty(party: Party): Party {
  const twin = new Party();
  for (const fighter of membersOf(party))
    twin.addFighter(new Fighter(fighter.sheet, fighter.badge));
  return twin;
}
