import { HOST, parseAction } from '../../../../machines/sokoban/request.ts';
import type { Action } from '../../../../machines/sokoban/request.ts';
import { plainWords } from './plain-words.ts';

export interface Deed {
  /** Set where the sentence itself says who acts. */
  readonly player: number | undefined;
  readonly action: Action | 'join' | 'agree';
  readonly count: number;
}

const WHO = String.raw`(?:player(\d)|(host)(?:ing)?|(client))(?:'s)?(?: computer| screen)?`;
const WHO_FIRST = new RegExp(`^(?:(?:on|as|from|at) )?${WHO}[,:]? (?=.)`);
const WHO_LAST = new RegExp(` (?:on|as|from|at|for) ${WHO}$`);
const VERB = /^(?:(?:press|click|hit|tap|push|select|choose)(?:e?s)?(?: on)?|moves?) /;
const BUTTON =
  /^(up|down|left|right|undo|redo)(?: button| key)?(?: again)?(?:,? (\d+) (?:times|spaces))?$/;
const MENU =
  /^(?:(?:game|level|file) ?(?:\||>|->|→|\/) ?)?(exit|quit|restart)s?(?: game| program| level| button)?$/;

/** What a sentence of the Action column asks for, or `undefined` if any of it is not understood. */
export function readDeeds(sentence: string): Deed[] | undefined {
  const words = plainWords(sentence);
  if (/^(host|start)s? (new |multiplayer |network )*game$/.test(words))
    return [{ player: HOST, action: 'join', count: 1 }];
  const [named = '', number, host, client] = WHO_FIRST.exec(words) ?? WHO_LAST.exec(words) ?? [];
  const player = number ? Number(number) : host ? HOST : client ? 2 : undefined;
  const clauses = words.replace(named, '').split(/,? and |, (?!\d)/);
  const deeds = clauses.flatMap((clause) => deedIn(clause.replace(VERB, ''), player) ?? []);
  return deeds.length === clauses.length ? deeds : undefined;
}

function deedIn(clause: string, player: number | undefined): Deed | undefined {
  const [, word, count = 1] = BUTTON.exec(clause) ?? MENU.exec(clause) ?? [];
  if (word) return { player, action: parseAction(word), count: Number(count) };
  if (/^(game ?\| ?)?hosts?( game)?$/.test(clause))
    return { player: player ?? HOST, action: 'join', count: 1 };
  if (/^(game ?\| ?)?joins?( game)?$/.test(clause))
    return { player: player ?? 2, action: 'join', count: 1 };
  if (/^((agree|accept)s?( to)?( restart)?|yes( button)?)$/.test(clause))
    return { player, action: 'agree', count: 1 };
  if (/^(declines?( restart)?|no( button)?)$/.test(clause))
    return { player, action: 'decline', count: 1 };
  return undefined;
}
