import type { Match } from '../../../machines/battleship/match.ts';
import { pointName, pointOf } from '../../../machines/battleship/rules.ts';
import type { TextList } from '../lab.ts';

export function matchVariables({
  shots,
  sunk,
  afloat,
  wounded,
  aim,
}: Match): Record<string, string> {
  return {
    shots: String(shots.length),
    sunk: String(sunk),
    afloat: afloat.join(', ') || '–',
    wounded: wounded.map(pointOf).map(pointName).join(' ') || '–',
    target: aim ? pointName(aim) : '–',
  };
}

export function matchLists({ shots }: Match): TextList[] {
  const at = (index: number): ReturnType<TextList['at']> => {
    const shot = shots.get(index);
    if (!shot) return { text: '' };
    const { target, hit, wreck, repeated } = shot;
    const answer = wreck ? `sinks the ${wreck.length}` : hit ? 'hit' : 'miss';
    const text = `${index + 1}. ${pointName(target)} ${answer}${repeated ? ' again' : ''}`;
    return { text, muted: !hit, square: [target.y, target.x] };
  };
  return [{ title: 'Shots', length: shots.length, follow: 'last', at }];
}
