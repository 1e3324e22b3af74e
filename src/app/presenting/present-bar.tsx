import { Keyboard, LogOut, QrCode } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon-button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { ViewMenu } from '../bar/view-menu.tsx';
import { pageKeys } from '../key-table.ts';
import { KeysDialog } from '../keys-dialog.tsx';
import { SideToggles } from '../sides.tsx';
import { send, useWorkspace } from '../workspace.ts';
import { openRoom } from './broadcast.ts';
import { RoomDialog, RoomStatus } from './room-dialog.tsx';

/** A room stays open, so that the presenter can change the lab or the input and come back. */
function stopPresenting(): void {
  send({ type: 'MODE', mode: { name: 'study' } });
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function PresentBar(): ReactNode {
  const room = useWorkspace((workspace) => workspace.room);
  const [dialog, setDialog] = useState<'room' | 'keys'>();
  const close = (): void => setDialog(undefined);
  useKeys(pageKeys(), { leave: stopPresenting, keys: () => setDialog('keys') });
  const invite = (): void => {
    if (!room || room.state.status === 'closed') openRoom();
    setDialog('room');
  };
  return (
    <header className="mode-bar">
      <h1 className="unseen">Chalkstep</h1>
      <SideToggles only={['lesson', 'predict']} />
      <ViewMenu />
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
