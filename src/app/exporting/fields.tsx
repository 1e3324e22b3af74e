import type { ReactNode } from 'react';
import type { ExportRequest } from '../../export/request.ts';
import type { Subject } from '../../export/subject.ts';
import { lifelineName } from '../../timeline/call-text.ts';
import { OptionField } from '../../ui/option-field.tsx';
import { fieldFault, PICTURE_FORMATS, typedFields } from './field-faults.ts';
import type { Typed } from './field-faults.ts';
import { TypedField } from './typed-field.tsx';

interface Props {
  readonly subject: Subject;
  readonly request: ExportRequest;
  readonly format: string;
  readonly onChange: (changes: Partial<ExportRequest>) => void;
}

type Ticked = 'slides' | 'fold' | 'loops';
const THEMES = { colour: 'Colour', print: 'Print (grey)', dark: 'Dark' };

/** The fields that mean something for the chosen view and format. */
export function Fields({ subject: { timeline }, request, format, onChange }: Props): ReactNode {
  const shown = typedFields(request, format);
  const field = (
    name: Typed,
    label: string,
    hint: string,
    also: Partial<ExportRequest> = {},
  ): ReactNode =>
    shown.includes(name) && (
      <TypedField
        label={label}
        hint={hint}
        value={request[name] ?? ''}
        fault={fieldFault(name, request, timeline)}
        onChange={(text) => onChange({ [name]: text || undefined, ...also })}
      />
    );
  const check = (name: Ticked, label: string): ReactNode => (
    <label className="check">
      <input
        type="checkbox"
        checked={request[name] ?? false}
        onChange={(event) => onChange({ [name]: event.target.checked })}
      />{' '}
      {label}
    </label>
  );
  return (
    <>
      {field('step', 'Step', 'the last', { range: undefined })}
      {field('range', 'Range', 'A:B', { step: undefined })}
      {PICTURE_FORMATS.includes(format) && (
        <OptionField
          option={{ label: 'Theme', value: '', help: 'Theme', choices: THEMES, default: 'colour' }}
          value={request.theme ?? 'colour'}
          onChange={(theme) => onChange({ theme })}
        />
      )}
      {field('scale', 'Scale', '2')}
      {field('filmstrip', 'Filmstrip', '0, 10, 20')}
      {format === 'pdf' && check('slides', 'Slides: one step a page')}
      {field('every', 'One step in', '1')}
      {shown.includes('participants') && (
        <>
          {field(
            'participants',
            'Participants',
            [...timeline.calls.lifelines.keys()].slice(1, 3).map(lifelineName).join(', '),
          )}
          {field('depth', 'Depth', 'all')}
          {field('pageRows', 'Rows a page', 'automatic')}
          {check('fold', 'Fold finished calls')}
          {check('loops', 'Fold repeats into loops')}
        </>
      )}
    </>
  );
}
