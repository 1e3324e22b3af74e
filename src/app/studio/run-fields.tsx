import type { ReactNode } from 'react';
import { parseSeed } from '../../../machines/kit/whole-number.ts';
import type { Lab } from '../../labs/lab.ts';
import { optionsOf } from '../../timeline/new-run.ts';
import type { LabOption } from '../../timeline/new-run.ts';
import type { Options, Run } from '../../timeline/run.ts';
import { OptionField } from '../../ui/option-field.tsx';
import { attempt } from '../notices.tsx';

export const SEED = { label: 'Seed', value: 'N', help: 'the seed of the random numbers' };

interface Props {
  readonly lab: Lab;
  readonly run: Run;
  /** An option that has its field elsewhere. */
  readonly except?: LabOption;
  readonly onOption: (change: Options) => void;
  readonly onSeed: (seed: number) => void;
}

/** A field for each of a run's options, and for its seed. */
export function RunFields({ lab, run, except, onOption, onSeed }: Props): ReactNode {
  return (
    <>
      {optionsOf(lab)
        .filter((option) => option.stage === 'run' && option !== except)
        .map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={run.options[option.name] ?? ''}
            onChange={(value) => onOption({ [option.name]: value })}
          />
        ))}
      {lab.seeded && (
        <OptionField
          option={SEED}
          value={String(run.seed)}
          onChange={(text) => attempt(() => onSeed(parseSeed(text)))}
        />
      )}
    </>
  );
}
