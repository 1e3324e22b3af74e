import type { ReactNode } from 'react';
import type { Square } from '../../../../machines/kit/square.ts';
import type { Level } from '../../../../machines/sokoban/classes/level.ts';
import { COLOURS, ROBOT_COLOURS } from '../pieces.ts';

const squares = (all: readonly Square[], inset = 0): string => {
  const side = 1 - 2 * inset;
  return all
    .map(([row, col]) => `M${col + inset} ${row + inset}h${side}v${side}h-${side}z`)
    .join('');
};

/** A level in a few paths, so that a page of them is quick to draw. */
export function Thumbnail({ level }: { level: Level }): ReactNode {
  const walls = level.board.flatMap((line, row) =>
    Array.from(line.matchAll(/#/g), ({ index }): Square => [row, index]),
  );
  const home = level.crates.filter((crate) => level.isGoal(crate));
  return (
    <svg aria-hidden viewBox={`0 0 ${level.cols} ${level.rows}`}>
      <path d={squares(level.reach('#'))} fill={COLOURS.floor} shapeRendering="crispEdges" />
      <path d={squares(walls)} fill={COLOURS.wall} shapeRendering="crispEdges" />
      <path d={squares(level.goals, 0.3)} fill={COLOURS.goal} />
      <path d={squares(level.crates, 0.1)} fill={COLOURS.crate} />
      <path d={squares(home, 0.1)} fill={COLOURS.crateAtHome} />
      {level.robots.map(([row, col], index) => (
        <circle key={index} cx={col + 0.5} cy={row + 0.5} r={0.45} fill={ROBOT_COLOURS[index]} />
      ))}
    </svg>
  );
}
