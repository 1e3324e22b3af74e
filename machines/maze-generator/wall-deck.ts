import { nextInt } from '../kit/random.ts';
import type { Square } from '../kit/square.ts';
import type { Site } from './site.ts';

/**
 * A square between two odd ones, at random and never the same twice. It is one turn of a
 * Fisher-Yates shuffle, which needs no list of the squares: only a card that has moved is kept.
 */
export function dealInnerWall(site: Site): Square {
  const { dealt, moved } = site.deck;
  const width = site.cols - 2;
  const cards = ((site.rows - 2) * width - 1) / 2;
  const place = dealt + nextInt(site, cards - dealt);
  site.deck = { dealt: dealt + 1, moved: moved.with(place, moved.get(dealt) ?? dealt) };
  // Read row by row inside the border, every second square lies between two odd ones.
  const index = 2 * (moved.get(place) ?? place) + 1;
  return [1 + Math.floor(index / width), 1 + (index % width)];
}
