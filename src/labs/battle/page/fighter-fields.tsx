import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { signed } from '../../../../machines/battle/blow.ts';
import { ITEMS } from '../../../../machines/battle/items.ts';
import { SLOTS } from '../../../../machines/battle/roster.ts';
import { IconButton } from '../../../ui/icon-button.tsx';

const TITLES = {
  name: 'Name',
  hp: 'HP',
  strength: 'Strength',
  dexterity: 'Dexterity',
  head: 'Head',
  armor: 'Armor',
  left: 'Left hand',
  right: 'Right hand',
};
type Typed = keyof typeof TITLES;

/** A fighter as it is typed, which may be wrong for a while. */
export const fighterDraft = z.object({
  ...(Object.fromEntries(Object.keys(TITLES).map((name) => [name, z.string()])) as Record<
    Typed,
    z.ZodMiniString
  >),
  playable: z.boolean(),
});
export type Draft = Readonly<z.infer<typeof fighterDraft>>;

interface Props {
  readonly title: string;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onRemove: (() => void) | undefined;
}

export function FighterFields({ title, draft, onChange, onRemove }: Props): ReactNode {
  return (
    <div className="battle-fields" role="group" aria-label={title}>
      {(Object.keys(TITLES) as Typed[]).map((field) => (
        <label key={field} data-field={field}>
          <span>{TITLES[field]}</span>
          <input
            value={draft[field]}
            list={field in ITEMS ? `battle-${field}` : undefined}
            inputMode={field in ITEMS || field === 'name' ? undefined : 'numeric'}
            onChange={(event) => onChange({ ...draft, [field]: event.target.value })}
          />
        </label>
      ))}
      <label>
        <span>Playable</span>
        <input
          type="checkbox"
          checked={draft.playable}
          onChange={(event) => onChange({ ...draft, playable: event.target.checked })}
        />
      </label>
      <IconButton icon={Trash2} label="Remove" disabled={!onRemove} onClick={onRemove} />
    </div>
  );
}

/** The equipment table, as the suggestions of each slot's field. */
export function ItemLists(): ReactNode {
  return SLOTS.map((slot) => (
    <datalist key={slot} id={`battle-${slot}`}>
      {ITEMS[slot].map(({ name, attack, defense, evade }) => (
        <option
          key={name}
          value={name}
        >{`ATK ${attack}, DEF ${defense}, EVA ${signed(evade)}`}</option>
      ))}
    </datalist>
  ));
}
