import type { Item } from '../../../../machines/dungeon/classes/item.ts';
import { DIRECTIONS, directionOf, opposite } from '../../../../machines/dungeon/directions.ts';
import type { Direction } from '../../../../machines/dungeon/directions.ts';
import type { Door, Passage } from '../../../../machines/dungeon/world.ts';
import { quoted } from '../../../../machines/kit/words.ts';
import type { Field } from './field.ts';
import { readName } from './register.ts';
import type { Register } from './register.ts';

/** A location whose exits are still to be read, once every name is known. */
export interface Site {
  readonly id: number;
  readonly name: string;
  readonly exits: Field | undefined;
  readonly passages: Passage[];
}

interface WrittenExit {
  readonly field: Field;
  readonly from: Site;
  readonly to: Site;
  readonly direction: Direction;
  readonly description: string;
  readonly oneWay: boolean;
  readonly lock: { key: Item; name: string | undefined; locked: boolean | undefined } | undefined;
}

const called = ({ direction, from }: Pick<WrittenExit, 'direction' | 'from'>): string =>
  `the exit ${direction} of ${quoted(from.name)}`;

/** Fills in each site's passages. An exit brings its way back, and both sides share one door. */
export function readExits(
  sites: readonly Site[],
  places: Register<Site>,
  items: Register<Item>,
): void {
  const written = sites.map((site) => exitsOf(site, places, items));
  const paired = new Set<WrittenExit>();
  let doors = 0;
  for (const exit of written.flat()) {
    if (paired.has(exit)) continue;
    paired.add(exit);
    const { from, to, direction } = exit;
    const theirs = written[to.id] ?? [];
    const returning = theirs.filter((one) => one.to === from && !one.oneWay && !paired.has(one));
    const facing = returning.find((one) => one.direction === opposite(direction));
    // A passage may bend, but an exit that faces another of this location's belongs to that one.
    const bent = returning.find((one) =>
      written[from.id]?.every((own) => own.to !== to || own.direction !== opposite(one.direction)),
    );
    const back = exit.oneWay ? undefined : (facing ?? bent);
    const door = doorOf(doors, exit, back);
    if (door) doors += 1;
    from.passages.push({ direction, to: to.id, description: exit.description, door });
    if (exit.oneWay) continue;

    if (back) paired.add(back);
    const way = back?.direction ?? opposite(direction);
    if (!back && [...theirs, ...to.passages].some((other) => other.direction === way)) {
      exit.field.fail(
        `${called(exit)} has no way back, since ${called({ direction: way, from: to })} is taken`,
        'change a direction, or give this exit "oneWay": true',
      );
    }
    to.passages.push({ direction: way, to: from.id, description: back?.description ?? '', door });
  }
  const order = ({ direction }: Passage): number => DIRECTIONS.indexOf(direction);
  for (const { passages } of sites) passages.sort((one, other) => order(one) - order(other));
}

function exitsOf(from: Site, places: Register<Site>, items: Register<Item>): WrittenExit[] {
  const seen = new Set<Direction>();
  return (from.exits?.entries() ?? []).map(([key, field]) => {
    const direction =
      directionOf(key.text()) ?? key.unknown(`${quoted(key.text())} is no direction`, DIRECTIONS);
    const name = called({ direction, from });
    if (seen.has(direction)) key.fail(`${name} is given twice`, 'remove one of them');
    seen.add(direction);

    const given: ReturnType<Field['fields']> = field.isText
      ? { to: field }
      : field.fields('to', 'description', 'key', 'door', 'locked', 'oneWay');
    const locked = given.locked?.flag();
    if (!given.key && (locked || given.door))
      field.fail(`${name} is a door with no key`, 'add "key" with the name of an item');
    return {
      field,
      from,
      direction,
      to: places.find(given.to ?? field.missing('to'), `${name} leads to`),
      description: given.description?.text() ?? '',
      oneWay: given.oneWay?.flag() ?? false,
      lock: given.key && {
        key: items.find(given.key, `${name} has the key`),
        name: given.door && readName(given.door),
        locked,
      },
    };
  });
}

function doorOf(id: number, exit: WrittenExit, back: WrittenExit | undefined): Door | undefined {
  const [near, far] = [exit.lock, back?.lock];
  const locked = near?.locked ?? far?.locked ?? true;
  if (near && far && (near.key !== far.key || (far.locked ?? locked) !== locked)) {
    const problem = `${called(exit)} and its way back disagree about their lock`;
    exit.field.fail(problem, 'describe the lock on one side only');
  }
  const key = near?.key ?? far?.key;
  return key && { id, key, name: near?.name ?? far?.name ?? 'door', startsLocked: locked };
}
