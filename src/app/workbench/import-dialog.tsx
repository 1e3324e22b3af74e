import { useState } from 'react';
import type { ReactNode } from 'react';
import { bytesOf, pickFiles } from '../../ui/browser-files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { receiveTests } from './new-features.ts';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  // What was copied from a page or from Word also comes as HTML, which keeps its cells and italics.
  const [html, setHtml] = useState<{ markup: string; text: string }>();
  const [fault, setFault] = useState<string>();
  const take = (name: string, bytes: Promise<Uint8Array>): void =>
    void bytes
      .then((read) => receiveTests(name, read))
      .then(onClose, (error: unknown) => setFault(messageOf(error)));
  return (
    <Dialog title="Import manual test cases" onClose={onClose}>
      <p>
        Paste a table of Action, Input and Expected Output, or choose a file: .docx, .xlsx, CSV,
        Markdown, HTML or text.
      </p>
      <textarea
        aria-label="Pasted test cases"
        rows={12}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={({ clipboardData }) =>
          setHtml({
            markup: clipboardData.getData('text/html'),
            text: clipboardData.getData('text/plain').replaceAll('\r', ''),
          })
        }
      />
      {fault && (
        <p className="notice error" role="alert">
          {fault}
        </p>
      )}
      <footer>
        <button
          type="button"
          onClick={() => pickFiles(([file]) => file && take(file.name, bytesOf(file)))}
        >
          Choose a file
        </button>
        <button
          type="button"
          className="primary"
          disabled={text.trim() === ''}
          onClick={() =>
            take(
              'Pasted test cases',
              Promise.resolve(
                new TextEncoder().encode(
                  html?.text === text && /<td/i.test(html.markup) ? html.markup : text,
                ),
              ),
            )
          }
        >
          Import
        </button>
      </footer>
    </Dialog>
  );
}
