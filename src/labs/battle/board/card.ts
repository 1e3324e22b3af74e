import { signed } from '../../../../machines/battle/blow.ts';
import type { Fighter } from '../../../../machines/battle/classes/fighter.ts';
import { slotsOf, statsOf } from '../../../../machines/battle/console-text.ts';
import { withCommas } from '../../../../machines/kit/words.ts';
import { textWidth } from '../../../diagrams/drawing/font.ts';
import { group, rect, text } from '../../../diagrams/drawing/shape.ts';
import type { Action, Box, MaybeShape, Point, Shape } from '../../../diagrams/drawing/shape.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { PARTY_COLOURS } from './colours.ts';
import { label } from './label.ts';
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

const spriteSize = ({ height }: Box): number => Math.min(112, height);

export function spriteCentre({ box, facing }: Pick<Card, 'box' | 'facing'>): Point {
  const inset = spriteSize(box) * 0.48;
  return {
    x: facing === 1 ? box.x + box.width - inset : box.x + inset,
    y: box.y + box.height / 2 + 1,
  };
}

export function drawCard(card: Card, theme: Theme): Shape {
  const { fighter, box, facing, lit, action } = card;
  const size = spriteSize(box);
  const room = {
    ...box,
    x: box.x + (facing === 1 ? 10 : size * 0.92),
    width: box.width - size * 0.92 - 10,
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

function facts(card: Card, { x, y, width, height }: Box, theme: Theme): MaybeShape[] {
  const { fighter } = card;
  const isRoomy = height > 110;
  const [large, small] = isRoomy ? [21, 15] : height > 90 ? [18, 14] : [16, 13];
  const stats = statsOf(fighter).map(([name, value]) => `${name} ${signed(value)}`);
  const worn = slotsOf(fighter.sheet.equipment).flatMap(([, item]) => item || []);
  const gear = worn.length > 0 ? worn : ['no equipment'];
  const wraps = isRoomy && textWidth(gear.join(', '), small - 1) > width;
  const lines = [
    ...(height > 90 ? [stats.slice(0, 2), stats.slice(2)] : [stats]).map((some) => [
      some.join(' \u00a0'),
      theme.ink,
    ]),
    ...(wraps
      ? [`${gear.slice(0, 2).join(', ')},`, gear.slice(2).join(', ')]
      : [gear.join(', ')]
    ).map((line) => [line, theme.muted]),
  ];
  const [bar, leading] = isRoomy ? [14, 18] : height > 90 ? [10, 17] : [7, 14];
  const baseline = y + (height - (large + 4 + bar + lines.length * leading + 5)) / 2 + large;
  const hp = fighter.isAlive() ? withCommas(fighter.getHp()) : 'dead';
  const health =
    fighter.isAlive() && fighter.badge.fullHp < 10_000
      ? `${hp}/${withCommas(fighter.badge.fullHp)}`
      : hp;
  const name = `${fighter.badge.label}${fighter.sheet.playable ? ' (you)' : ''}`;
  const ink = fighter.isAlive() ? theme.ink : theme.muted;
  return [
    label({ x, y: baseline }, name, width - textWidth(health, large - 2) - 8, large, {
      fill: ink,
      'font-weight': 'bold',
    }),
    text({ x: x + width, y: baseline }, health, {
      fill: ink,
      'font-size': large - 2,
      'text-anchor': 'end',
    }),
    healthBar(card, { x, y: baseline + 5, width, height: bar }, theme),
    ...lines.map(([line = '', fill], index) =>
      label({ x, y: baseline + 4 + bar + (index + 1) * leading }, line, width, small, { fill }),
    ),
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
