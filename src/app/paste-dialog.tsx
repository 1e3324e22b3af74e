import { useState } from 'react';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { receivePasted } from './incoming.tsx';

/** A place to paste, for those who do not know that the whole page is one, and for phones. */
export function PasteDialog({ what, onClose }: { what: string; onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const preview = (): void => {
    onClose();
    receivePasted(text);
  };
  return (
    <Dialog title={`Paste ${what}`} onClose={onClose}>
      <p>
        Paste or type its text here. You can also paste it, or drop its file, anywhere on the page.
      </p>
      <textarea
        ref={(field) => void requestAnimationFrame(() => field?.focus())}
        aria-label="Its text"
        rows={12}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <footer>
        <button type="button" className="primary" disabled={text.trim() === ''} onClick={preview}>
          Preview
        </button>
      </footer>
    </Dialog>
  );
}
