import { signed } from '../../../../machines/battle/blow.ts';
import type { Fighter } from '../../../../machines/battle/classes/fighter.ts';
import { slotsOf, statsOf } from '../../../../machines/battle/console-text.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import { BOLD, FONT_SIZE, textWidth } from '../../../diagrams/drawing/font.ts';
import { packed } from '../../../diagrams/drawing/packed.ts';
import { group, rect, text } from '../../../diagrams/drawing/shape.ts';
import type { Action, Box, MaybeShape, Point, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { PARTY_COLOURS } from './colours.ts';
import { label } from './label.ts';
import { shortName } from './short-name.ts';
import { sprite } from './sprite.ts';

export interface Card {
  readonly fighter: Fighter;
  readonly box: Box;
  /** 1 where the fighter stands at the right of its card, and looks right. */
  readonly facing: 1 | -1;
  /** Whether this step is about the fighter. */
  readonly lit: boolean;
  /** The hp that the latest blow took from it. */
  readonly lost: number;
  /** Set while the user may choose it as a target. */
  readonly action: Action | undefined;
}

const [PADDING, LEADING] = [9, 18];

/** A high, narrow card has its name across the top, and its sprite below. */
const isStacked = ({ width, height }: Box): boolean => width < 310 && height >= 110;

function spriteSize(box: Box): number {
  return Math.min(112, box.width * 0.36, box.height - (isStacked(box) ? 42 : 0));
}

export function spriteCentre({ box, facing }: Pick<Card, 'box' | 'facing'>): Point {
  const inset = spriteSize(box) * 0.48;
  return {
    x: facing === 1 ? box.x + box.width - inset : box.x + inset,
    y: box.y + box.height / 2 + (isStacked(box) ? 19 : 1),
  };
}

export function drawCard(card: Card, theme: Theme): Shape {
  const { fighter, box, facing, lit, action } = card;
  const size = spriteSize(box);
  const room = {
    ...box,
    x: box.x + (facing === 1 ? PADDING : size * 0.92),
    width: box.width - size * 0.92 - PADDING,
  };
  const frame = {
    rx: 8,
    fill: lit ? theme.litWash : theme.panel,
    stroke: lit ? theme.lit : action ? theme.accent : PARTY_COLOURS[fighter.badge.party],
    'stroke-width': lit || action ? 3 : 1.2,
    'stroke-dasharray': action ? '7 4' : undefined,
  };
  return group(
    [
      rect(box, frame),
      sprite(fighter, spriteCentre(card), size * 0.98, facing),
      ...facts(card, room, theme),
    ],
    { class: 'fighter' },
    action,
  );
}

/** The name and health always, then as many lines of numbers and equipment as there is room for. */
function facts(card: Card, room: Box, theme: Theme): MaybeShape[] {
  const { fighter, box } = card;
  const { x, width } = isStacked(box)
    ? { x: box.x + PADDING, width: box.width - 2 * PADDING }
    : room;
  const [large, bar] = box.height >= 110 ? [19, 12] : [16, 8];
  const head = large + 5 + bar;
  const most = Math.max(0, Math.floor((box.height - head - 8) / LEADING));
  const lines = detailsOf(fighter, room.width, most, theme);
  const spare = box.height - head - lines.length * LEADING;
  const baseline = box.y + large - 2 + (isStacked(box) ? 6 : spare / 2);
  const first = baseline + 5 + bar + (isStacked(box) ? Math.max(0, spare - 14) / 2 : 0);
  const hp = fighter.isAlive() ? withCommas(fighter.getHp()) : 'dead';
  const health =
    fighter.isAlive() && fighter.badge.fullHp < 10_000
      ? `${hp}/${withCommas(fighter.badge.fullHp)}`
      : hp;
  const nameRoom = width - textWidth(health, large - 1) - 6;
  const isShort = (form: string): boolean => textWidth(form) * BOLD <= nameRoom;
  const yours = `${fighter.badge.label} (you)`;
  const name =
    fighter.sheet.playable && isShort(yours) ? yours : shortName(fighter.badge.label, isShort);
  const ink = fighter.isAlive() ? theme.ink : theme.muted;
  return [
    label({ x, y: baseline }, name, nameRoom, large, { fill: ink, 'font-weight': 'bold' }),
    text({ x: x + width, y: baseline }, health, {
      fill: ink,
      'font-size': large - 1,
      'text-anchor': 'end',
    }),
    healthBar(card, { x, y: baseline + 5, width, height: bar }, theme),
    ...lines.map(({ line, fill }, index) =>
      label({ x: room.x, y: first + (index + 1) * LEADING - 2 }, line, room.width, FONT_SIZE, {
        fill,
      }),
    ),
  ];
}

function detailsOf(
  fighter: Fighter,
  width: number,
  most: number,
  theme: Theme,
): { line: string; fill: string }[] {
  const stats = statsOf(fighter).map(([name, value]) => `${name} ${signed(value)}`);
  const worn = slotsOf(fighter.sheet.equipment).flatMap(([, item]) => item || []);
  const numbers = packed(stats, ' \u00a0', width).slice(0, most);
  const gear = packed(worn.length > 0 ? worn : ['no equipment'], ', ', width);
  const left = most - numbers.length;
  // The last line takes all the rest, so that it ends in an ellipsis.
  const cut =
    gear.length > left ? [...gear.slice(0, left - 1), gear.slice(left - 1).join(', ')] : gear;
  return [
    ...numbers.map((line) => ({ line, fill: theme.ink })),
    ...(left > 0 ? cut : []).map((line) => ({ line, fill: theme.muted })),
  ];
}

function healthBar({ fighter, lost }: Card, box: Box, theme: Theme): Shape {
  const share = (hp: number): number => hp / Math.max(1, fighter.badge.fullHp);
  const left = share(fighter.getHp());
  const part = (fraction: number, fill: string): MaybeShape =>
    fraction > 0 && rect({ ...box, width: Math.max(3, box.width * fraction) }, { fill, rx: 3 });
  return group([
    rect(box, { fill: theme.paper, rx: 3 }),
    lost > 0 && part(left + share(lost), '#f6b73c'),
    part(left, left > 0.3 ? theme.good : theme.bad),
    rect(box, { fill: 'none', stroke: theme.muted, rx: 3 }),
  ]);
}
