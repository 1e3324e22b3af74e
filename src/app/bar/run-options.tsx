import type { ReactNode } from 'react';
import { withOptions } from '../../labs/runs/compare.ts';
import { optionsOf } from '../../timeline/new-run.ts';
import type { Options } from '../../timeline/run.ts';
import { Menu } from '../../ui/menu.tsx';
import { OptionField } from '../../ui/option-field.tsx';
import { cursorOf } from '../../workspace/context.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { actions } from '../actions.ts';
import { RunFields } from '../studio/run-fields.tsx';
import { workspace } from '../workspace.ts';

/** A lab's first choice, such as its algorithm, stands in the bar, and its other options in a menu. */
export function RunOptions({ shown: { lab, run, timeline } }: { shown: Shown }): ReactNode {
  const options = optionsOf(lab).filter(({ stage }) => stage === 'run');
  const main = lab.options.find((option) => option.stage === 'run' && option.choices);
  const setOption = (change: Options): void => {
    const keepsSteps = lab.options.some((option) => option.keepsSteps && option.name in change);
    const events = keepsSteps || 'bug' in change ? timeline.events : [];
    actions.change({ ...withOptions(run, change), events }, keepsSteps ? cursorOf(workspace()) : 0);
  };
  return (
    <>
      {main && (
        <OptionField
          option={main}
          value={run.options[main.name] ?? ''}
          onChange={(value) => setOption({ [main.name]: value })}
        />
      )}
      {(lab.seeded || options.some((option) => option !== main)) && (
        <Menu label="Options">
          <RunFields
            lab={lab}
            run={run}
            except={main}
            onOption={setOption}
            onSeed={(seed) => actions.change({ seed })}
          />
        </Menu>
      )}
    </>
  );
}
