import { useId } from 'react';
import type { ReactNode } from 'react';
import { messageOf } from '../../ui/message-of.ts';

/** What is wrong with something typed, as a sentence, if reading it fails. */
export function faultOf(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

interface Props {
  readonly label: string;
  /** Its name for a screen reader, where the label alone would not tell it from others. */
  readonly name?: string;
  readonly hint: string;
  readonly value: string;
  readonly fault: string | undefined;
  readonly onChange: (text: string) => void;
}

/** A field that says what is wrong with it as it is typed. */
export function TypedField({ label, name, hint, value, fault, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <>
      <label className="field">
        <span>{label}</span>
        <input
          size={6}
          value={value}
          placeholder={hint}
          spellCheck={false}
          aria-label={name}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && id}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
      {fault && (
        <p id={id} role="alert" className="error field-fault">
          {fault}
        </p>
      )}
    </>
  );
}
