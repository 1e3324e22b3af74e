import { CORNER_SHOP } from './examples/corner-shop.ts';
import { SILENT_BELL } from './examples/silent-bell.ts';

export const EXAMPLE_WORLDS = [
  {
    id: 'silent-bell',
    title: SILENT_BELL.title,
    text: JSON.stringify(SILENT_BELL, null, 2),
    // It stops half-way, and leaves the rest to whoever takes over.
    demo: [
      'go north',
      'west',
      'buy the iron key',
      'east',
      'east',
      'tkae goblet',
      'take goblet',
      'go east',
      'west',
      'west',
      'sell goblet',
      'buy key',
      'inventory',
      'east',
      'east',
      'unlock east',
      'east',
    ],
  },
  {
    id: 'corner-shop',
    title: CORNER_SHOP.title,
    text: JSON.stringify(CORNER_SHOP, null, 2),
    demo: ['look', 'look at lantern', 'buy lantern', 'sell boots', 'inventory'],
  },
  {
    id: 'item-management',
    title: 'Item management',
    text: JSON.stringify({ ...CORNER_SHOP, title: 'Item management' }, null, 2),
    // Each way to handle an item, once. A key is used by unlocking its door.
    demo: [
      'look',
      'look at lantern',
      'buy lantern',
      'sell boots',
      'inventory',
      'buy shed key',
      'east',
      'drop lantern',
      'take lantern',
      'unlock north',
    ],
  },
] as const;
