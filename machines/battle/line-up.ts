import type { Battle } from './classes/battle.ts';
import type { Fighter } from './classes/fighter.ts';
import type { Party } from './classes/party.ts';
import type { PartyNumber } from './roster.ts';

export function partyOf(battle: Battle, number: PartyNumber): Party {
  return number === 1 ? battle.getParty1() : battle.getParty2();
}

export function membersOf(party: Party): Fighter[] {
  const members: Fighter[] = [];
  while (members.length < party.sizeOfParty()) members.push(party.getFighter(members.length));
  return members;
}

export function livingIn(party: Party): Fighter[] {
  return membersOf(party).filter((fighter) => fighter.isAlive());
}

/** Everyone, dead or alive, in the order in which the game loop asks them. */
export function lineUp(battle: Battle): Fighter[] {
  return [...membersOf(battle.getParty1()), ...membersOf(battle.getParty2())];
}
