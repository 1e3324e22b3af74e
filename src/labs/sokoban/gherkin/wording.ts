import { counted } from '../../../../machines/kit/words.ts';
import { buttonName } from '../../../../machines/sokoban/captions.ts';
import { HOST, nameOf } from '../../../../machines/sokoban/request.ts';
import type { Action } from '../../../../machines/sokoban/request.ts';

/** The text of the step in which a player does something, `count` times over. */
export function actionText(player: number, action: Action | 'join' | 'agree', count = 1): string {
  const name = nameOf(player);
  if (action === 'join') return player === HOST ? `${name} hosts a game` : `${name} joins the game`;
  if (action === 'exit') return `${name} clicks Game | Exit`;
  if (action === 'restart') return `${name} clicks Game | Restart`;
  if (action === 'agree') return `${name} agrees to the restart`;
  if (action === 'decline') return `${name} declines the restart`;
  return `${name} presses the ${buttonName(action)} button${count === 1 ? '' : ` ${count} times`}`;
}

export function isRepeatable(action: Action | 'join' | 'agree'): boolean {
  return !['join', 'exit', 'restart', 'agree', 'decline'].includes(action);
}

export function onScreen(player: number, text: string): string {
  return `on ${nameOf(player)}'s screen, ${text}`;
}

export function distanceText(way: string, count: number): string {
  return `${way} ${counted(count, 'space').replace(/,/g, '')}`;
}
