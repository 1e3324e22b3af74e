import {
  ClipboardPaste,
  Download,
  Ellipsis,
  FolderOpen,
  Keyboard,
  Link,
  Moon,
  Presentation,
  Save,
  Sun,
} from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../machines/kit/words.ts';
import { DARK } from '../../diagrams/drawing/theme.ts';
import { LAB_IDS, PROGRAM_LAB } from '../../labs/registry.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { pickFiles } from '../../ui/browser-files.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { Menu } from '../../ui/menu.tsx';
import type { Shown } from '../../workspace/run/shown.ts';
import { receiveFiles } from '../incoming.tsx';
import { pageKeys } from '../key-table.ts';
import { saveRun } from '../opening.ts';
import { PasteDialog } from '../paste-dialog.tsx';
import { PausedRoom } from '../presenting/paused-room.tsx';
import { SideToggles } from '../sides.tsx';
import { useTheme } from '../theme.ts';
import { send, setSetting } from '../workspace.ts';
import { RunMenu } from './run-menu.tsx';
import { RunOptions } from './run-options.tsx';
import { ViewMenu } from './view-menu.tsx';
import './bar.css';

const ExportDialog = lazy(async () => ({
  default: (await import('../exporting/export-dialog.tsx')).ExportDialog,
}));

const LinkDialog = lazy(async () => ({
  default: (await import('../links/link-dialog.tsx')).LinkDialog,
}));

const KeysDialog = lazy(async () => ({ default: (await import('../keys-dialog.tsx')).KeysDialog }));

const ProgramBar = lazy(async () => ({
  default: (await import('../program/program-bar.tsx')).ProgramBar,
}));

/** Full screen and large type. */
function present(): void {
  send({ type: 'MODE', mode: { name: 'present' } });
  // A browser may refuse, and large type in a window still serves.
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

function LabMenu({ lab }: { lab: string | undefined }): ReactNode {
  return (
    <select
      aria-label="Lab"
      value={lab ?? ''}
      onChange={(event) => (location.hash = `#/${event.target.value}`)}
    >
      {!lab && <option value="">Choose a lab</option>}
      <option value={PROGRAM_LAB}>Your own program</option>
      {LAB_IDS.map((id) => (
        <option key={id} value={id}>
          {capitalised(id.replace('-', ' '))}
        </option>
      ))}
    </select>
  );
}

/** The one row above the work: what is open, the tools, and menus for the rest. */
export function Header({ shown }: { shown: Shown | undefined }): ReactNode {
  const [dialog, setDialog] = useState<'export' | 'link' | 'keys' | 'paste'>();
  const isDark = useTheme() === DARK;
  const reads = shown?.lab.reads;
  const close = (): void => setDialog(undefined);
  useKeys(pageKeys(shown?.page), { keys: () => setDialog('keys') });
  return (
    <header className="top">
      <h1>
        <a href="#/" title="The labs, and your work">
          <img src="./icon.svg" alt="" /> <span className={shown && 'unseen'}>Chalkstep</span>
        </a>
      </h1>
      <LabMenu lab={shown?.lab.id} />
      {shown && (
        <div className="run-bar">
          {shown.lab.stage ? (
            <Suspense>
              <ProgramBar shown={shown} />
            </Suspense>
          ) : (
            <>
              <RunMenu shown={shown} />
              <RunOptions shown={shown} />
            </>
          )}
        </div>
      )}
      {shown && <SideToggles />}
      <div className="page-bar">
        <PausedRoom />
        {shown && (
          <>
            <ViewMenu />
            <IconButton
              icon={FolderOpen}
              label="Open"
              className="quiet"
              onClick={() => pickFiles(receiveFiles, true)}
            />
            <IconButton
              icon={Download}
              label="Export"
              className="quiet"
              onClick={() => setDialog('export')}
            />
            <IconButton
              icon={Presentation}
              label="Present"
              text="roomy"
              className="roomy"
              onClick={present}
            />
          </>
        )}
        <Menu label="More" icon={Ellipsis}>
          {reads && (
            <IconButton
              icon={ClipboardPaste}
              label={`Paste ${reads}`}
              text="always"
              onClick={() => setDialog('paste')}
            />
          )}
          {shown && (
            <>
              <IconButton
                icon={Save}
                label="Save run"
                text="always"
                onClick={() => saveRun(shown)}
              />
              <IconButton
                icon={Link}
                label="Link"
                text="always"
                onClick={() => setDialog('link')}
              />
              <hr />
            </>
          )}
          <IconButton
            icon={Keyboard}
            label="Keys"
            text="always"
            shortcut="?"
            onClick={() => setDialog('keys')}
          />
          <IconButton
            icon={isDark ? Sun : Moon}
            label={isDark ? 'Light theme' : 'Dark theme'}
            text="always"
            onClick={() => setSetting('theme', isDark ? 'light' : 'dark')}
          />
        </Menu>
      </div>
      <Boundary retryOn={dialog}>
        {dialog === 'export' && <ExportDialog onClose={close} />}
        {dialog === 'link' && <LinkDialog onClose={close} />}
        {dialog === 'keys' && <KeysDialog onClose={close} />}
      </Boundary>
      {dialog === 'paste' && reads && <PasteDialog what={reads} onClose={close} />}
    </header>
  );
}
