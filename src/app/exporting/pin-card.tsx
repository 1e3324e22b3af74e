import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { rangeOf } from '../../export/request.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { attempt } from '../notices.tsx';
import { keep, send } from '../workspace.ts';
import { lastStepOf, movePin, showPin } from './pins.ts';
import type { StoredPin } from './pins.ts';
import { faultOf, TypedField } from './typed-field.tsx';

interface Props {
  readonly id: string;
  readonly pin: StoredPin;
  readonly index: number;
  readonly isLast: boolean;
}

export function PinCard({ id, pin, index, isLast }: Props): ReactNode {
  const { request, run } = pin;
  const [opened, setOpened] = useState<{ last?: number; fault?: string }>({});
  useEffect(() => {
    lastStepOf(run).then(
      (last) => setOpened({ last }),
      (error: unknown) => setOpened({ fault: messageOf(error) }),
    );
  }, [run]);
  const change = (changes: Partial<StoredPin>): void =>
    keep({ kind: 'pin', id, item: { ...pin, ...changes } });
  const remove = (): void =>
    send({
      type: 'DISCARD',
      change: { kind: 'pin', id, item: undefined },
      said: `Pin ${index + 1} is removed.`,
    });
  return (
    <li className="card">
      <div className="row tight">
        <button
          type="button"
          className="quiet spacer"
          title={run.title}
          onClick={() => attempt(() => showPin(pin))}
        >
          {index + 1}. {request.view}, {request.range ?? request.step ?? 'end'}
        </button>
        <IconButton
          icon={ArrowUp}
          label="Move up"
          disabled={index === 0}
          onClick={() => movePin(index, -1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Move down"
          disabled={isLast}
          onClick={() => movePin(index, 1)}
        />
        <IconButton icon={Trash2} label="Remove pin" onClick={remove} />
      </div>
      {opened.fault && (
        <p className="error field-fault">This pin cannot be opened. {opened.fault}</p>
      )}
      {opened.last !== undefined && request.filmstrip === undefined && (
        <StepField request={request} last={opened.last} number={index + 1} onChange={change} />
      )}
      <textarea
        aria-label={`Caption of pin ${index + 1}`}
        placeholder="Caption. Left empty, it says what the figure shows."
        rows={2}
        value={pin.caption}
        onChange={(event) => change({ caption: event.target.value })}
      />
    </li>
  );
}

/** A step, or a range as A:B. The pin keeps its last good one while a bad one stands in the field. */
function StepField({
  request,
  last,
  number,
  onChange,
}: {
  request: StoredPin['request'];
  last: number;
  number: number;
  onChange: (changes: Partial<StoredPin>) => void;
}): ReactNode {
  const [text, setText] = useState(String(request.range ?? request.step ?? ''));
  const stepsIn = (typed: string): { step?: string; range?: string } =>
    typed.includes(':')
      ? { step: undefined, range: typed }
      : { step: typed.trim() || undefined, range: undefined };
  const faultIn = (typed: string): string | undefined =>
    faultOf(() => rangeOf({ view: request.view, ...stepsIn(typed) }, last));
  return (
    <TypedField
      label="Step"
      name={`Step of pin ${number}`}
      hint="the last"
      value={text}
      fault={faultIn(text)}
      onChange={(typed) => {
        setText(typed);
        if (!faultIn(typed)) onChange({ request: { ...request, ...stepsIn(typed) } });
      }}
    />
  );
}
