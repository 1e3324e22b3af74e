import { useState } from 'react';
import type { ReactNode } from 'react';
import type { LabOption } from '../timeline/new-run.ts';

interface Props {
  readonly option: Pick<LabOption, 'label' | 'value' | 'help' | 'choices' | 'default'>;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Whether typed text counts at each key, rather than on Enter or on leaving the field. */
  readonly eager?: boolean;
}

export function OptionField({ option, value, onChange, eager }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined && draft !== value) onChange(draft);
    setDraft(undefined);
  };
  return (
    <label className="field" title={option.help}>
      <span>{option.label}</span>
      {option.choices ? (
        <select value={value} onChange={(event) => onChange(event.target.value)}>
          {option.default === undefined && <option value="">None</option>}
          {Object.entries(option.choices).map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          size={6}
          value={draft ?? value}
          placeholder={option.value}
          spellCheck={false}
          onChange={(event) => (eager ? onChange : setDraft)(event.target.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === 'Enter' && commit()}
        />
      )}
    </label>
  );
}
