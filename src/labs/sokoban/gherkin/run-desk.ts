import { playerOf } from '../../../../machines/sokoban/replica.ts';
import { checkPlayer } from '../../../../machines/sokoban/request.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import type { World } from '../../../spec/world.ts';
import type { Openable } from '../../../timeline/new-run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import type { SokobanInput } from '../program.ts';
import type { Desk, Sight } from './desk.ts';

/** The steps of the latest look and of the one before it, from which distances count. */
const looks = (): { timeline?: Timeline; from: number; at: number } => ({ from: 0, at: 0 });

function sightOf(session: Session, player: number): Sight {
  checkPlayer(player, session.screens.length);
  const screen = screenOf(session, player);
  const { moves, pushes, history } = playerOf(screen, player);
  let undoable = 0;
  for (let rest = history; rest; rest = rest.below) undoable += 1;
  return {
    isOpen: screen.window !== 'closed',
    robots: screen.players.map(({ position }) => position),
    crates: screen.crates.toArray(),
    moves,
    pushes,
    undoable,
    notice: screen.notice,
  };
}

export function runDesk(lab: Openable<SokobanInput, Session>, world: World): Desk {
  return {
    open: (text) => world.open(lab, { title: "The scenario's level", text }),
    press(player, action) {
      world.contextOf(lab);
      world.send(`${player} ${action}`);
    },
    look(player) {
      const now = sightOf(world.contextOf(lab), player);
      const { timeline, cursor } = world;
      const kept = world.kept(looks);
      if (kept.timeline !== timeline) Object.assign(kept, looks(), { timeline });
      if (kept.at !== cursor) Object.assign(kept, { from: kept.at, at: cursor });
      return { now, before: sightOf(world.contextOf(lab, kept.from), player) };
    },
  };
}
