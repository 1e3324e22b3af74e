import { FIRST_SPEED } from '../../../machines/playback/machine.ts';
import { isBulk, keyOf, SHELF_SHAPES } from './kinds.ts';
import type { Change, Item, ShelfKind } from './kinds.ts';

export type Shelves = { readonly [Of in ShelfKind]: ReadonlyMap<string, Item<Of>> };

/** What the page has of its storage. */
export interface Stock {
  readonly shelves: Shelves;
  /** The changes that the browser has yet to confirm, by key. */
  readonly unsaved: ReadonlyMap<string, Change>;
}

export const EMPTY_SHELVES = Object.fromEntries(
  Object.keys(SHELF_SHAPES).map((kind) => [kind, new Map()]),
) as unknown as Shelves;

/** Only the shelves that change are new, so that a selector sees which. */
export function shelved(shelves: Shelves, changes: readonly Change[]): Shelves {
  const changed: Partial<Record<ShelfKind, Map<string, unknown>>> = {};
  for (const { kind, id, item } of changes) {
    if (isBulk(kind)) continue;
    const shelf = (changed[kind] ??= new Map<string, unknown>(shelves[kind]));
    if (item === undefined) shelf.delete(id);
    else shelf.set(id, item);
  }
  return { ...shelves, ...changed } as Shelves;
}

/** Makes changes at once, and leaves them for storage to follow. */
export function keep<Owner extends Stock>(owner: Owner, ...changes: readonly Change[]): Owner {
  return {
    ...owner,
    shelves: shelved(owner.shelves, changes),
    unsaved: new Map([...owner.unsaved, ...changes.map((one) => [keyOf(one), one] as const)]),
  };
}

const SETTINGS = {
  /** `light`, `dark`, or empty for the system's. */
  theme: '',
  speed: FIRST_SPEED,
  /** The id of the feature in the editor, and the lab in which it was chosen. */
  feature: '',
  featureLab: '',
  testsTab: 'Editor',
  tags: '',
  testsMyCode: false,
  /** The id of the draft that is the phrase file. */
  phrases: '',
  /** `predict` or `trace`. */
  questions: 'predict',
  reportTitle: 'Lab report',
  reportAuthor: '',
  reportInGrey: false,
  reportHasTests: true,
};
export type Settings = typeof SETTINGS;

export function settingIn<Name extends keyof Settings>(
  { setting }: Shelves,
  name: Name,
): Settings[Name] {
  const kept = setting.get(name);
  return typeof kept === typeof SETTINGS[name] ? (kept as Settings[Name]) : SETTINGS[name];
}
