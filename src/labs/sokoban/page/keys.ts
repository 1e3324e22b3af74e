import type { Action } from '../../../../machines/sokoban/request.ts';

export type Keys = Readonly<Record<string, Action>>;

/** Two players share a keyboard in class, where the arrows belong to the timeline. */
export const LEFT_HAND: Keys = { w: 'up', a: 'left', s: 'down', d: 'right', z: 'undo', x: 'redo' };
export const RIGHT_HAND: Keys = {
  i: 'up',
  j: 'left',
  k: 'down',
  l: 'right',
  m: 'undo',
  ',': 'redo',
};
export const OWN_KEYBOARD: Keys = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  ...LEFT_HAND,
};

export function keyFor(keys: Keys, action: Action): string | undefined {
  const key = Object.keys(keys).find((one) => keys[one] === action);
  return key?.length === 1 ? key.toUpperCase() : key?.replace('Arrow', '');
}
