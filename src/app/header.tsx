import { Download, FolderOpen, Keyboard, Link, Moon, Presentation, Save, Sun } from 'lucide-react';
import { lazy, useState } from 'react';
import type { ReactNode } from 'react';
import { capitalised } from '../../machines/kit/words.ts';
import { DARK } from '../diagrams/drawing/theme.ts';
import { LAB_IDS } from '../labs/registry.ts';
import { Boundary } from '../ui/boundary.tsx';
import { pickFiles } from '../ui/browser-files.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import type { Shown } from '../workspace/run/shown.ts';
import { receiveFiles } from './incoming.tsx';
import { pageKeys } from './key-table.ts';
import { KeysDialog } from './keys-dialog.tsx';
import { saveRun } from './opening.ts';
import { SideToggles } from './sides.tsx';
import { useTheme } from './theme.ts';
import { send, setSetting } from './workspace.ts';

const ExportDialog = lazy(async () => ({
  default: (await import('./exporting/export-dialog.tsx')).ExportDialog,
}));

const LinkDialog = lazy(async () => ({
  default: (await import('./links/link-dialog.tsx')).LinkDialog,
}));

/** Full screen and large type. */
function present(): void {
  send({ type: 'MODE', mode: { name: 'present' } });
  // A browser may refuse, and large type in a window still serves.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function Header({ shown }: { shown: Shown | undefined }): ReactNode {
  const [dialog, setDialog] = useState<'export' | 'link' | 'keys'>();
  const isDark = useTheme() === DARK;
  const close = (): void => setDialog(undefined);
  useKeys(pageKeys(shown?.page), { keys: () => setDialog('keys') });
  return (
    <header className="top">
      <h1>
        <a href="#/">
          <img src="./icon.svg" alt="" /> <span className="roomy">Chalkstep</span>
        </a>
      </h1>
      <select
        aria-label="Lab"
        value={shown?.lab.id ?? ''}
        onChange={(event) => (location.hash = `#/${event.target.value}`)}
      >
        {!shown && <option value="">Choose a lab</option>}
        {LAB_IDS.map((id) => (
          <option key={id} value={id}>
            {capitalised(id.replace('-', ' '))}
          </option>
        ))}
      </select>
      {shown && <SideToggles />}
      <span className="spacer" />
      {shown && (
        <>
          <IconButton
            icon={FolderOpen}
            label="Open"
            text="roomy"
            onClick={() => pickFiles(receiveFiles)}
          />
          <IconButton icon={Save} label="Save run" onClick={() => saveRun(shown)} />
          <IconButton
            icon={Download}
            label="Export"
            text="roomy"
            onClick={() => setDialog('export')}
          />
          <IconButton icon={Link} label="Link" onClick={() => setDialog('link')} />
          <IconButton
            icon={Presentation}
            label="Present"
            text="roomy"
            className="roomy"
            onClick={present}
          />
        </>
      )}
      <IconButton
        icon={Keyboard}
        label="Keys"
        shortcut="?"
        className="quiet roomy"
        onClick={() => setDialog('keys')}
      />
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? 'Light theme' : 'Dark theme'}
        className="quiet"
        onClick={() => setSetting('theme', isDark ? 'light' : 'dark')}
      />
      <Boundary retryOn={dialog}>
        {dialog === 'export' && <ExportDialog onClose={close} />}
        {dialog === 'link' && <LinkDialog onClose={close} />}
      </Boundary>
      {dialog === 'keys' && <KeysDialog onClose={close} />}
    </header>
  );
}
