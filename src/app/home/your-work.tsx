import { FolderOpen, Pencil, Save, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { pickFiles } from '../../ui/browser-files.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { storedLink } from '../../workspace/address/address.ts';
import { listedWork } from '../../workspace/run/work.ts';
import type { ListedWork } from '../../workspace/run/work.ts';
import { attempt } from '../notices.tsx';
import { send, useShelf } from '../workspace.ts';
import { openAllWork, saveAllWork } from './all-work.ts';

const selectAll = (field: HTMLInputElement | null): void => field?.select();

function Piece({ piece: [id, { lab, title, at }] }: { piece: ListedWork }): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const when = new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      {isRenaming ? (
        <input
          ref={selectAll}
          autoFocus
          aria-label="New name"
          defaultValue={title}
          onBlur={({ target }) => {
            setRenaming(false);
            send({ type: 'RENAME', id, title: target.value.trim() });
          }}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Escape') currentTarget.value = title;
            if (key === 'Escape' || key === 'Enter') currentTarget.blur();
          }}
        />
      ) : (
        <a href={storedLink(lab, id)}>
          {title} ({lab}, {when})
        </a>
      )}
      <IconButton
        icon={Pencil}
        label={`Rename ${title}`}
        className="quiet"
        onClick={() => setRenaming(true)}
      />
      <IconButton
        icon={Trash2}
        label={`Forget ${title}`}
        className="quiet"
        onClick={() => send({ type: 'FORGET', id })}
      />
    </li>
  );
}

export function YourWork(): ReactNode {
  const pieces = listedWork(useShelf('work'));
  return (
    <section aria-label="Your work">
      <h2>Your work</h2>
      <p className="hint">
        This browser keeps what you write, open, paint and play. Safari clears it after seven days
        without a visit, so save it to a file to keep it for good.
      </p>
      {pieces.length > 0 && (
        <ul className="chips">
          {pieces.map((piece) => (
            <Piece key={piece[0]} piece={piece} />
          ))}
        </ul>
      )}
      <div className="row tight">
        <IconButton
          icon={Save}
          label="Save all my work"
          text="always"
          onClick={() => attempt(saveAllWork)}
        />
        <IconButton
          icon={FolderOpen}
          label="Open saved work"
          text="always"
          onClick={() => pickFiles(([file]) => attempt(() => file && openAllWork(file)))}
        />
      </div>
    </section>
  );
}
