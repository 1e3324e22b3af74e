import { parseAction } from './request.ts';

const board = (...rows: string[]): string => `${rows.join('\n')}\n`;
const solved = (moves: string, ...rows: string[]): string =>
  `${board(...rows)}\nSolution\n${moves}\n`;
const presses = (player: number, actions: string): string[] =>
  actions.split(' ').map((action) => `${player} ${action}`);
const walk = (player: number, lurd: string): string[] =>
  Array.from(lurd, (letter) => `${player} ${parseAction(letter)}`);
const lobby = (players: number): string[] =>
  ['1 host', '2 join', '3 join', '4 join'].slice(0, players);

/** The first is a reconstruction: Test Case 9's own level is lost, and this one fits every row. */
export const EXAMPLE_LEVELS = [
  {
    id: 'test-case-9',
    title: 'Test Case 9 (a reconstruction)',
    // prettier-ignore
    text: board(
      '############',
      '#          #',
      '# @    $   #',
      '#          #',
      '#      .   #',
      '#      $  .#',
      '#          #',
      '#          #',
      '# @        #',
      '############',
    ),
    demo: [
      '1 host',
      '2 join',
      ...presses(1, 'up right down left'),
      ...presses(2, 'up right down left'),
      ...presses(1, 'up right right right right right right right undo undo down undo'),
      ...presses(2, 'up up up up undo right right right right right right undo'),
    ],
  },
  {
    id: 'in-the-way',
    title: 'In the way: a refused undo',
    // prettier-ignore
    text: board(
      '#######',
      '#@ $ .#',
      '#     #',
      '# @   #',
      '#######',
    ),
    demo: [
      ...['1 host', '2 join', '1 right', '1 right'],
      ...['2 up', '2 up', '1 undo', '2 undo', '1 undo'],
      ...['1 redo', '2 undo'],
    ],
  },
  {
    id: 'first-push',
    title: 'First push: one robot',
    // prettier-ignore
    text: solved(
      'dRluRRurDlD',
      '#######',
      '#     #',
      '# @$  #',
      '#  $ .#',
      '#   . #',
      '#######',
    ),
    demo: [...lobby(1), ...walk(1, 'dRluRRurDlD')],
  },
  {
    id: 'store-room',
    title: 'Store room: one robot',
    // prettier-ignore
    text: solved(
      'ruLdrrruLuullD',
      '  ##### ',
      '###   ##',
      '#  $#  #',
      '# .*.$ #',
      '## @   #',
      ' #######',
    ),
    demo: [...lobby(1), ...walk(1, 'ruLdrrruLuullD')],
  },
  {
    id: 'hatch',
    title: 'The hatch: two robots',
    // prettier-ignore
    text: solved(
      'RRR{rdd}LLL',
      '#########',
      '#   #   #',
      '# @$  . #',
      '#   #   #',
      '# .  $@ #',
      '#   #   #',
      '#########',
    ),
    demo: [...lobby(2), ...walk(1, 'RR'), ...walk(2, 'LLL'), ...walk(1, 'R')],
  },
  {
    id: 'windmill',
    title: 'Windmill: four robots',
    // prettier-ignore
    text: solved(
      'rRR{rrr}dDD{ddd}lLL{lll}uUU',
      '#########',
      '#@ $ . @#',
      '#       #',
      '#.  #  $#',
      '#  ###  #',
      '#$  #  .#',
      '#       #',
      '#@ . $ @#',
      '#########',
    ),
    demo: [...lobby(4), ...walk(1, 'rRR'), ...walk(2, 'dDD'), ...walk(4, 'lLL'), ...walk(3, 'uUU')],
  },
] as const;
