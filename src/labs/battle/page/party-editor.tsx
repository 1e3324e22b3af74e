import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { MAX_PARTY_SIZE } from '../../../../machines/battle/limits.ts';
import type { Recruit } from '../../../../machines/battle/roster.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { digestOf } from '../../../timeline/digest.ts';
import { download } from '../../../ui/browser-files.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { readParties } from '../read/read-parties.ts';
import { fighterDraft, FighterFields, ItemLists } from './fighter-fields.tsx';
import type { Draft } from './fighter-fields.tsx';
import type { BattleProps } from './props.ts';

const NEWCOMER: Draft = {
  ...{ name: 'Recruit', hp: '30', strength: '10', dexterity: '20', playable: false },
  ...{ head: '', armor: '', left: '', right: '' },
};

const partiesDraft = z.array(z.array(fighterDraft));

function draftOf({ name, hp, strength, dexterity, playable, equipment }: Recruit): Draft {
  return {
    name,
    hp: `${hp}`,
    strength: `${strength}`,
    dexterity: `${dexterity}`,
    playable,
    ...equipment,
  };
}

/** The file reader checks the fields, so the editor and a file are held to the same limits. */
function check([party1, party2]: readonly Draft[][]): Partial<ReturnType<typeof readParties>> & {
  fault?: string;
} {
  try {
    return readParties(JSON.stringify({ party1, party2 }));
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

/**
 * What is typed is remembered with the parties that it began as, so that closing the dialog or the
 * page loses none of it.
 */
export function PartyEditor({
  run,
  memory,
  actions,
  onClose,
}: BattleProps & { onClose: () => void }): ReactNode {
  const name = `parties typed over ${digestOf(JSON.stringify(run.input))}`;
  const typed = partiesDraft.safeParse(memory.get(name)).data;
  const parties = typed ?? [run.input.party1.map(draftOf), run.input.party2.map(draftOf)];
  const setParties = (changed: Draft[][]): void => actions.remember(name, changed);
  const { roster, guesses = [], fault } = check(parties);
  const drop = (): void => {
    onClose();
    actions.remember(name, undefined);
  };
  const start = (): void => {
    drop();
    actions.edit({ title: 'Edited parties', input: roster }, 0);
  };
  const putAway = (): void => {
    onClose();
    if (typed) actions.notify('Your changes are kept in Edit parties, until you start the battle.');
  };
  return (
    <Dialog title="Edit parties" onClose={putAway}>
      <div className="battle-editor">
        {parties.map((party, side) => {
          const change = (changed: Draft[]): void => setParties(parties.with(side, changed));
          return (
            <section key={side} aria-label={`Party ${side + 1}`}>
              <header>
                <h3>Party {side + 1}</h3>
                <IconButton
                  icon={Plus}
                  label={`Add to party ${side + 1}`}
                  text="always"
                  disabled={party.length >= MAX_PARTY_SIZE}
                  onClick={() => change([...party, NEWCOMER])}
                />
              </header>
              {party.map((fighter, index) => (
                <FighterFields
                  key={index}
                  title={`Fighter ${index + 1} of party ${side + 1}`}
                  draft={fighter}
                  onChange={(changed) => change(party.with(index, changed))}
                  onRemove={party.length > 1 ? () => change(party.toSpliced(index, 1)) : undefined}
                />
              ))}
            </section>
          );
        })}
        <ItemLists />
      </div>
      {fault && (
        <p className="notice error" role="alert">
          {fault}
        </p>
      )}
      {guesses.length > 0 && <p className="hint">{guesses.join(' ')}</p>}
      <footer>
        <IconButton
          icon={Download}
          label="Save as JSON"
          text="always"
          disabled={!roster}
          onClick={() => download('parties.json', `${JSON.stringify(roster, null, 2)}\n`)}
        />
        <button type="button" onClick={drop}>
          Cancel
        </button>
        <button type="button" className="primary" disabled={!roster} onClick={start}>
          Start the battle
        </button>
      </footer>
    </Dialog>
  );
}
