import type { ReactNode } from 'react';
import type { ExportRequest } from '../../export/request.ts';
import type { Subject } from '../../export/subject.ts';
import { lifelineName } from '../../timeline/call-text.ts';
import { OptionField } from '../../ui/option-field.tsx';

interface Props {
  readonly subject: Subject;
  readonly request: ExportRequest;
  readonly format: string;
  readonly onChange: (changes: Partial<ExportRequest>) => void;
}

type Named<Value> = {
  [Name in keyof ExportRequest]-?: ExportRequest[Name] extends Value | undefined ? Name : never;
}[keyof ExportRequest];
const THEMES = { colour: 'Colour', print: 'Print (grey)', dark: 'Dark' };

/** The fields that mean something for the chosen view and format. */
export function Fields({ subject: { timeline }, request, format, onChange }: Props): ReactNode {
  const field = (
    name: Named<string>,
    label: string,
    value: string,
    also: Partial<ExportRequest> = {},
  ): ReactNode => (
    <OptionField
      eager
      option={{ label, value, help: label }}
      value={request[name] ?? ''}
      onChange={(text) => onChange({ [name]: text || undefined, ...also })}
    />
  );
  const check = (name: Named<boolean>, label: string): ReactNode => (
    <label className="check">
      <input
        type="checkbox"
        checked={request[name] ?? false}
        onChange={(event) => onChange({ [name]: event.target.checked })}
      />{' '}
      {label}
    </label>
  );
  const isPicture = ['svg', 'png', 'pdf', 'gif'].includes(format);
  const isSeries = format === 'gif' || request.slides;
  const isCut = request.view === 'sequence' && !isSeries && !request.filmstrip;
  return (
    <>
      {field('step', 'Step', 'the last', { range: undefined })}
      {field('range', 'Range', 'A:B', { step: undefined })}
      {isPicture && (
        <OptionField
          option={{ label: 'Theme', value: '', help: 'Theme', choices: THEMES, default: 'colour' }}
          value={request.theme ?? 'colour'}
          onChange={(theme) => onChange({ theme })}
        />
      )}
      {format === 'png' && field('scale', 'Scale', '2')}
      {isPicture && !isSeries && field('filmstrip', 'Filmstrip', '0, 10, 20')}
      {format === 'pdf' && check('slides', 'Slides: one step a page')}
      {isSeries && field('every', 'One step in', '1')}
      {isCut && (
        <>
          {field(
            'participants',
            'Participants',
            [...timeline.calls.lifelines.keys()].slice(1, 3).map(lifelineName).join(', '),
          )}
          {field('depth', 'Depth', 'all')}
          {isPicture && field('pageRows', 'Rows a page', 'automatic')}
          {check('fold', 'Fold finished calls')}
          {check('loops', 'Fold repeats into loops')}
        </>
      )}
    </>
  );
}
