import type { KeyTable, KeyUse } from '../../../ui/keys.ts';

const PRESSES = ['up', 'left', 'down', 'right', 'undo', 'redo'] as const;

export type Press = (typeof PRESSES)[number];
export type Keys = KeyTable<Press>;

/** `keys` has those of each press, in order. */
function keysOf(who: string, keys: readonly (readonly string[])[]): Keys {
  const uses = PRESSES.map((press, index) => [
    press,
    { keys: keys[index], does: `${who}: ${press}` },
  ]);
  return Object.fromEntries(uses) as Keys;
}

const each = (letters: string): string[][] => [...letters].map((letter) => [letter]);

/** Two players share a keyboard in class, where the arrows belong to the timeline. */
export const LEFT_HAND = keysOf('The host', each('wasdzx'));
export const RIGHT_HAND = keysOf('The other player', each('ijklm,'));
export const OWN_KEYBOARD = keysOf('You', [
  ['ArrowUp', 'w'],
  ['ArrowLeft', 'a'],
  ['ArrowDown', 's'],
  ['ArrowRight', 'd'],
  ['z'],
  ['x'],
]);

export const STAGE_KEYS: KeyTable = Object.fromEntries(
  [LEFT_HAND, RIGHT_HAND]
    .flatMap((hand) => Object.values<KeyUse>(hand))
    .map((use) => [use.does, use]),
);
