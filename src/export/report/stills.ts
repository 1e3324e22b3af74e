import type { Drawing, Figure } from '../../diagrams/drawing/figure.ts';
import type { Block } from './model.ts';

/** Blocks that hold on to no run: each figure is drawn now, and there is no player. */
export function stillsOf(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'player') return [];
    return block.kind === 'figure' ? { ...block, figure: stillOf(block.figure) } : block;
  });
}

function stillOf(figure: Figure): Figure {
  const { title, description, width, height, scales } = figure;
  // As text, the shapes take a fraction of the room.
  const drawn = JSON.stringify(figure.draw({ x: 0, y: 0, width, height }));
  return { title, description, width, height, scales, draw: () => JSON.parse(drawn) as Drawing };
}
