import { Keyboard, LogOut, QrCode } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon-button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { ViewMenu } from '../bar/view-menu.tsx';
import { pageKeys } from '../key-table.ts';
import { KeysDialog } from '../keys-dialog.tsx';
import { SideToggles } from '../sides.tsx';
import { send, useWorkspace } from '../workspace.ts';
import { openRoom, pauseRoom, resumeRoom } from './broadcast.ts';
import { keptRoom } from './kept-room.ts';
import { RoomDialog, RoomStatus } from './room-dialog.tsx';

function stopPresenting(): void {
  send({ type: 'MODE', mode: { name: 'study' } });
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** The page is in its room for just as long as this bar, which says so, is on it. */
export function PresentBar(): ReactNode {
  const room = useWorkspace((workspace) => workspace.room);
  const [dialog, setDialog] = useState<'room' | 'keys'>();
  const close = (): void => setDialog(undefined);
  useKeys(pageKeys(), { leave: stopPresenting, keys: () => setDialog('keys') });
  useEffect(() => {
    resumeRoom();
    return pauseRoom;
  }, []);
  // An earlier room may turn out to have ended while the dialog is open.
  useEffect(() => void (dialog === 'room' && !room && openRoom()), [dialog, room]);
  const invite = (): void => {
    if (room?.state.status === 'closed') openRoom(keptRoom());
    setDialog('room');
  };
  return (
    <header className="mode-bar">
      <h1 className="unseen">Chalkstep</h1>
      <SideToggles only={['lesson', 'predict']} />
      <ViewMenu />
      <span className="spacer" />
      {room && dialog !== 'room' && <RoomStatus room={room} />}
      <IconButton icon={QrCode} label="Invite the class" text="always" onClick={invite} />
      <IconButton icon={Keyboard} label="Keys" shortcut="?" onClick={() => setDialog('keys')} />
      <IconButton icon={LogOut} label="Stop presenting" shortcut="Esc" onClick={stopPresenting} />
      {dialog === 'room' && room && <RoomDialog room={room} onClose={close} />}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
    </header>
  );
}
