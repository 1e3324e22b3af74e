import { Keyboard, LogOut, QrCode } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon-button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useStore } from '../../ui/store.ts';
import { PanelToggles } from '../inspector/inspector.tsx';
import { KeysDialog } from '../keys-dialog.tsx';
import { layoutStore, toggleIn } from '../layout.ts';
import { modeStore } from '../mode.ts';
import { SideToggles } from '../sides.tsx';
import { broadcastStore, openRoom } from './broadcast.ts';
import { RoomDialog, RoomStatus } from './room-dialog.tsx';

/** Full screen and large type. `code` is a room that this tab had before a reload. */
export function startPresenting(code?: string): void {
  modeStore.set({ name: 'present', Bar: PresentBar });
  if (code) openRoom(code);
  // A browser may refuse, and large type in a window still serves.
  else document.documentElement.requestFullscreen?.().catch(() => undefined);
}

/** A room stays open, so that the presenter can change the lab or the input and come back. */
function stopPresenting(): void {
  modeStore.set({ name: 'study', Bar: undefined });
  if (document.fullscreenElement) void document.exitFullscreen();
}

function PresentBar(): ReactNode {
  const { hidden } = useStore(layoutStore);
  const { room } = useStore(broadcastStore);
  const [dialog, setDialog] = useState<'room' | 'keys'>();
  const close = (): void => setDialog(undefined);
  useKeys({ Escape: stopPresenting, '?': () => setDialog('keys') });
  const invite = (): void => {
    if (!room || room.state.status === 'closed') openRoom();
    setDialog('room');
  };
  return (
    <header className="mode-bar">
      <h1 className="unseen">Chalkstep</h1>
      <SideToggles only={['lesson', 'predict']} />
      <div className="toggles" role="group" aria-label="Figures">
        {['Board', 'Diagram'].map((title) => (
          <button
            key={title}
            type="button"
            aria-pressed={!hidden.includes(title.toLowerCase())}
            onClick={() => toggleIn('hidden', title.toLowerCase())}
          >
            {title}
          </button>
        ))}
      </div>
      <PanelToggles />
      <span className="spacer" />
      {room && !dialog && <RoomStatus room={room} />}
      <IconButton icon={QrCode} label="Invite the class" text="always" onClick={invite} />
      <IconButton icon={Keyboard} label="Keys" shortcut="?" onClick={() => setDialog('keys')} />
      <IconButton icon={LogOut} label="Stop presenting" shortcut="Esc" onClick={stopPresenting} />
      {dialog === 'room' && room && <RoomDialog room={room} onClose={close} />}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
    </header>
  );
}
