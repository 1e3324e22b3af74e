import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { parseSeed } from '../../../machines/kit/whole-number.ts';
import { optionsOf } from '../../timeline/new-run.ts';
import type { LabOption } from '../../timeline/new-run.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { OptionField } from '../../ui/option-field.tsx';
import { actions, restoreFuture } from '../actions.ts';
import { PanelToggles } from '../inspector/inspector.tsx';
import { attempt } from '../notices.tsx';
import { showText } from '../opening.ts';
import { currentSession, cursorOf } from '../session.ts';
import type { Shown } from '../session.ts';

const SEED = { label: 'Seed', value: 'N', help: 'the seed of the random numbers' };

/** What the run is made of, and which panels are open. */
export function Toolbar({ shown }: { shown: Shown }): ReactNode {
  const { lab, run, source, futures } = shown;
  const example = lab.examples.find((one) => one === source);
  const future = futures.at(-1);
  const choose = (id: string): void => {
    const chosen = lab.examples.find((one) => one.id === id);
    if (chosen) attempt(() => showText(lab, chosen, { ...run.options, ...chosen.options }));
  };
  const setOption = ({ name, keepsSteps }: LabOption, value: string): void => {
    const options = { ...run.options, [name]: value };
    if (!keepsSteps) return actions.change({ options });
    actions.change({ options, events: shown.timeline.events }, cursorOf(currentSession()));
  };
  return (
    <div className="toolbar">
      <select
        aria-label="Example"
        value={example?.id ?? ''}
        onChange={(event) => choose(event.target.value)}
      >
        {!example && <option value="">{run.title}</option>}
        {lab.examples.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {optionsOf(lab)
        .filter(({ stage }) => stage === 'run')
        .map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={run.options[option.name] ?? ''}
            onChange={(value) => setOption(option, value)}
          />
        ))}
      {lab.seeded && (
        <OptionField
          option={SEED}
          value={String(run.seed)}
          onChange={(text) => attempt(() => actions.change({ seed: parseSeed(text) }))}
        />
      )}
      {future && (
        <IconButton
          icon={History}
          label="Old future"
          text="always"
          onClick={() => restoreFuture(future)}
        />
      )}
      <span className="spacer" />
      <PanelToggles />
    </div>
  );
}
