import type { KeyTable } from '../../../ui/keys.ts';

export const BATTLE_KEYS = {
  event: { keys: ['e'], does: 'Go to the next event' },
  tick: { keys: ['t'], does: 'Go to the next tick' },
  menu: { keys: [...'123456789'], does: "Choose from a fighter's menu" },
} satisfies KeyTable;
