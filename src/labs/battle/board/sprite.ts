import type { Fighter } from '../../../../machines/battle/classes/fighter.ts';
import { slotsOf } from '../../../../machines/battle/console-text.ts';
import { itemIn } from '../../../../machines/battle/items.ts';
import type { Slot } from '../../../../machines/battle/roster.ts';
import { circle, group, path, rounded } from '../../../diagrams/drawing/shape.ts';
import type { Point, Shape } from '../../../diagrams/drawing/shape.ts';
import { PARTY_COLOURS } from './colours.ts';

const [STEEL, DARK_STEEL, WOOD, HIDE, GOLD] = [
  '#d5dbe1',
  '#8d98a5',
  '#a9713a',
  '#8a5a32',
  '#e9b93a',
];
const SKINS = { 1: '#f2c9a0', 2: '#8fbf5e' };
const TORSO = 'M-15 22L-13 -6Q0 -13 13 -6L15 22Z';

type Parts = readonly (readonly [outline: string, fill: string])[];

/** Each item of the table, in a box 100 wide that faces right. Held items are drawn from the hand. */
const PARTS: Readonly<Record<string, Parts>> = {
  cap: [['M-14 -28Q-12 -43 2 -41Q12 -40 13 -31L21 -28Z', HIDE]],
  hood: [['M-15 -8Q-22 -34 -8 -46Q12 -43 15 -29Q2 -35 -4 -27Q-7 -16 -1 -9Z', '#3f7a5a']],
  helmet: [
    ['M-3 -39Q-6 -50 -18 -45Q-12 -43 -9 -37Z', GOLD],
    ['M-15 -15V-26Q-14 -41 0 -41Q14 -41 15 -28H-3V-15Z', STEEL],
  ],
  robe: [['M-19 38L-13 -6Q0 -13 13 -6L19 38Z', '#7d5bb8']],
  leather: [[TORSO, HIDE]],
  'chain mail': [
    [TORSO, DARK_STEEL],
    ['M-11 -1H11M-12 5H12', 'none'],
  ],
  plate: [
    [TORSO, STEEL],
    ['M-20 -1Q-19 -12 -7 -9V-1ZM20 -1Q19 -12 7 -9V-1Z', DARK_STEEL],
  ],
  dagger: [
    ['M-3 -5V-19L0 -25L3 -19V-5Z', STEEL],
    ['M-6 -7H6V-4H-6Z', GOLD],
  ],
  sword: [
    ['M-3.5 -7V-42L0 -49L3.5 -42V-7Z', STEEL],
    ['M-9 -9H9V-5H-9Z', GOLD],
  ],
  axe: [
    ['M-2 12V-42H2V12Z', WOOD],
    ['M2 -36L15 -44Q21 -32 15 -20L2 -27Z', STEEL],
  ],
  club: [['M-2 8L-7 -32Q0 -46 7 -32L2 8Z', WOOD]],
  staff: [
    ['M-2 32V-38H2V32Z', WOOD],
    ['M0 -52L6 -43L0 -35L-6 -43Z', '#69d2e7'],
  ],
  bow: [['M-9 -32Q15 0 -9 30Q8 0 -9 -32ZV30', WOOD]],
  buckler: [
    ['M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0', WOOD],
    ['M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0', STEEL],
  ],
  shield: [
    ['M-12 -15H12V3Q10 14 0 20Q-10 14 -12 3Z', STEEL],
    ['M-2 -11H2V13H-2ZM-8 -5H8V-1H-8Z', GOLD],
  ],
};

const GRAVE: Parts = [
  ['M-20 38V0Q-20 -22 0 -22Q20 -22 20 0V38Z', '#aab2b8'],
  ['M0 -8V20M-9 1H9', 'none'],
  ['M-30 42Q0 28 30 42Z', '#6d7a5c'],
];

const drawn = (parts: Parts): Shape[] => parts.map(([outline, fill]) => path(outline, { fill }));

/** A fighter in the equipment that it wears, or its grave. */
export function sprite(fighter: Fighter, centre: Point, size: number, facing: 1 | -1): Shape {
  const scale = size / 100;
  return group(fighter.isAlive() ? warrior(fighter) : drawn(GRAVE), {
    transform: `translate(${rounded(centre.x)} ${rounded(centre.y)}) scale(${rounded(scale * facing)} ${rounded(scale)})`,
    stroke: '#20262b',
    'stroke-width': 2,
    'stroke-linejoin': 'round',
  });
}

function warrior({ badge: { party }, sheet }: Fighter): Shape[] {
  const worn = new Map(slotsOf(sheet.equipment));
  const item = (slot: Slot): Shape[] =>
    drawn(PARTS[itemIn(slot, worn.get(slot) ?? '')?.name ?? ''] ?? []);
  const [colour, skin] = [PARTY_COLOURS[party], SKINS[party]];
  const fist = circle({ x: 0, y: 0 }, 4.5, { fill: skin });
  return [
    ...drawn([
      ['M-10 -9L-28 32H-8Z', colour],
      ['M-12 20V42H1L-3 36V20ZM3 20V42H17L12 36V20Z', '#667079'],
      ['M10 -7L27 4L24 11L9 3Z', colour],
      [TORSO, colour],
    ]),
    ...item('armor'),
    path('M-14.5 11H14.5V17H-14.5Z', { fill: colour }),
    circle({ x: 0, y: -23 }, 13, { fill: skin }),
    ...item('head'),
    ...(party === 2 ? drawn([['M-7 -25L-24 -31L-9 -17Z', skin]]) : []),
    path('M4 -25v3M10 -25v3M4 -16h5', { 'stroke-linecap': 'round' }),
    group([...item('right'), fist], { transform: 'translate(28 8) rotate(8)' }),
    group([fist, ...item('left')], { transform: 'translate(-21 11) rotate(-10)' }),
  ];
}
