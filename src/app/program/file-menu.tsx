import { strToU8, zipSync } from 'fflate';
import { Download, FilePlus, Flag, Pencil, Trash2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { isJar, keptJarsOf } from '../../sources/java/jars.ts';
import { languageOf } from '../../sources/languages.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { download } from '../../ui/browser-files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { currentSession } from '../workspace.ts';
import { editProgram, nameFile } from './draft.ts';
import type { Draft } from './draft.ts';

interface NameProps {
  /** The file to rename. Without it, one is added. */
  readonly old?: string;
  readonly onNamed: (name: string) => void;
  readonly onClose: () => void;
}

function NameDialog({ old, onNamed, onClose }: NameProps): ReactNode {
  const [name, setName] = useState(old ?? '');
  const [fault, setFault] = useState<string>();
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    try {
      onNamed(nameFile(name, old));
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <Dialog title={old ? `Rename ${old}` : 'Add a source or a data file'} onClose={onClose}>
      <form className="row" onSubmit={submit}>
        <input
          ref={(field) => void requestAnimationFrame(() => field?.focus())}
          className="spacer"
          aria-label="File name"
          placeholder="Its name, with its ending"
          autoCapitalize="off"
          spellCheck={false}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <button className="primary">{old ? 'Rename' : 'Add'}</button>
      </form>
      {fault && (
        <p className="notice error" role="alert">
          {fault}
        </p>
      )}
    </Dialog>
  );
}

function save({ files }: Draft): void {
  const [only, ...others] = files;
  if (only && others.length === 0) return download(only.name, only.text);
  const texts = files
    .filter(({ name }) => !isJar(name))
    .map(({ name, text }) => ({ name, bytes: strToU8(text) }));
  const entries = Object.fromEntries(
    [...texts, ...keptJarsOf(files)].map(({ name, bytes }) => [name, bytes]),
  );
  download(`${stemOf(currentSession().shown.run.title)}.zip`, zipSync(entries));
}

interface Props {
  readonly draft: Draft;
  /** The file in the editor. */
  readonly name: string;
  readonly onChoose: (name: string) => void;
}

export function FileMenu({ draft, name, onChoose }: Props): ReactNode {
  const [naming, setNaming] = useState<{ old?: string }>();
  const remove = (): unknown =>
    confirm(`Remove ${name} from the program?`) &&
    editProgram({ files: draft.files.filter((file) => file.name !== name) });
  const item = (icon: LucideIcon, label: string, act: () => unknown): ReactNode => (
    <IconButton icon={icon} label={label} text="always" onClick={act} />
  );
  const isMain = name === draft.main;
  return (
    <>
      <Menu label="Files">
        {item(FilePlus, 'Add a file', () => setNaming({}))}
        {item(Pencil, `Rename ${name}`, () => setNaming({ old: name }))}
        {!isMain && item(Trash2, `Remove ${name}`, remove)}
        {!isMain &&
          languageOf(name) &&
          item(Flag, `Start in ${name}`, () => editProgram({ main: name }))}
        <hr />
        {item(Download, draft.files.length > 1 ? 'Save all as a zip' : `Save ${name}`, () =>
          save(draft),
        )}
      </Menu>
      {naming && <NameDialog {...naming} onNamed={onChoose} onClose={() => setNaming(undefined)} />}
    </>
  );
}
