import { useState } from 'react';
import type { ReactNode } from 'react';
import { shortened } from '../../../machines/kit/words.ts';
import { LAB_IDS, PROGRAM_LAB } from '../../labs/registry.ts';
import { COLUMN_ROLES, ColumnDoubt } from '../../spec/import/named-columns.ts';
import type { NamedColumn } from '../../spec/import/named-columns.ts';
import { bytesOf, pickFiles } from '../../ui/browser-files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { OptionField } from '../../ui/option-field.tsx';
import { receiveTests } from './new-features.ts';

interface Source {
  readonly name: string;
  readonly bytes: Promise<Uint8Array>;
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  // What was copied from a page or from Word also comes as HTML, which keeps its cells and italics.
  const [html, setHtml] = useState<{ markup: string; text: string }>();
  const [lab, setLab] = useState('');
  const [fault, setFault] = useState<string>();
  // A table whose columns are in doubt waits here while the user names them.
  const [doubt, setDoubt] = useState<{ source: Source; headers: readonly string[] }>();
  const [columns, setColumns] = useState<readonly NamedColumn[]>([]);

  const forget = (): void => {
    setFault(undefined);
    setDoubt(undefined);
    setColumns([]);
  };
  const take = (source: Source, named: readonly NamedColumn[] = []): void =>
    void source.bytes
      .then((bytes) => receiveTests(source.name, bytes, { lab, columns: named }))
      .then(onClose, (error: unknown) => {
        setFault(messageOf(error));
        setDoubt(error instanceof ColumnDoubt ? { source, headers: error.headers } : undefined);
        setColumns(named);
      });
  const takePasted = (): void => {
    const pasted = html?.text === text && /<td/i.test(html.markup) ? html.markup : text;
    take({ name: 'Pasted test cases', bytes: Promise.resolve(new TextEncoder().encode(pasted)) });
  };

  return (
    <Dialog title="Import manual test cases" onClose={onClose}>
      <p>
        Paste a table of Action, Input and Expected Output, or choose a file: .docx, .xlsx, CSV,
        Markdown, HTML or text.
      </p>
      <textarea
        aria-label="Pasted test cases"
        rows={doubt ? 5 : 12}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          forget();
        }}
        onPaste={({ clipboardData }) =>
          setHtml({
            markup: clipboardData.getData('text/html'),
            text: clipboardData.getData('text/plain').replaceAll('\r', ''),
          })
        }
      />
      <OptionField
        option={{
          label: 'Lab',
          value: 'LAB',
          help: 'the lab that every case is for',
          choices: {
            '': 'As each case shows',
            ...Object.fromEntries(LAB_IDS.map((id) => [id, id])),
            [PROGRAM_LAB]: 'A program of your own',
          },
          default: '',
        }}
        value={lab}
        onChange={setLab}
      />
      {fault && (
        <p className="notice error" role="alert">
          {fault}
        </p>
      )}
      {doubt && <ColumnFields headers={doubt.headers} columns={columns} onChange={setColumns} />}
      <footer>
        <button
          type="button"
          onClick={() =>
            pickFiles(([file]) => file && take({ name: file.name, bytes: bytesOf(file) }))
          }
        >
          Choose a file
        </button>
        <button
          type="button"
          className="primary"
          disabled={!doubt && text.trim() === ''}
          onClick={() => (doubt ? take(doubt.source, columns) : takePasted())}
        >
          Import
        </button>
      </footer>
    </Dialog>
  );
}

interface ColumnProps {
  readonly headers: readonly string[];
  readonly columns: readonly NamedColumn[];
  readonly onChange: (columns: readonly NamedColumn[]) => void;
}

function ColumnFields({ headers, columns, onChange }: ColumnProps): ReactNode {
  const choose = (header: string, role: string): void => {
    const others = columns.filter((column) => column.header !== header);
    onChange(role ? [...others, { header, role: role as NamedColumn['role'] }] : others);
  };
  return (
    <div className="row" role="group" aria-label="What each column holds">
      {[...new Set(headers)].map((header) => (
        <OptionField
          key={header}
          option={{
            label: shortened(header, 30),
            value: 'ROLE',
            help: `what the column ${header} holds`,
            choices: { '': 'As its header says', ...COLUMN_ROLES },
            default: '',
          }}
          value={columns.find((column) => column.header === header)?.role ?? ''}
          onChange={(role) => choose(header, role)}
        />
      ))}
    </div>
  );
}
