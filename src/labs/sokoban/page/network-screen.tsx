import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { parseCode } from '../../../rooms/codes.ts';
import type { Run } from '../../../timeline/run.ts';
import type { SokobanInput } from '../program.ts';
import { Foyer } from './foyer.tsx';
import { handover, NetworkGame } from './network-game.ts';
import { RoomView } from './room-view.tsx';

interface Props {
  readonly path: string;
  readonly theme: Theme;
  readonly open: (run: Run<SokobanInput>) => void;
}

/** `room` is where a game is hosted or joined, and `room/CODE` is the game. */
export function NetworkScreen({ path, theme, open }: Props): ReactNode {
  const code = parseCode(path);
  const [game, setGame] = useState<NetworkGame>();
  useEffect(() => {
    if (code === undefined) return;
    const made = handover.game?.client.state.code === code ? handover.game : undefined;
    const entered = made ?? new NetworkGame({ code });
    handover.game = undefined;
    setGame(entered);
    return () => entered.client.close();
  }, [code]);
  if (code === undefined) return <Foyer isLinkDamaged={path !== 'room'} />;
  return game?.client.state.code === code && <RoomView game={game} theme={theme} open={open} />;
}
