import { listingLines } from '../kit/listing.ts';
import type { Listing } from '../kit/listing.ts';
import { DIRECTION_NAMES } from '../kit/square.ts';
import type { Direction } from '../kit/square.ts';

export const ARGUMENTS: Readonly<Record<Direction, string>> = {
  N: 'r-1, c',
  S: 'r+1, c',
  E: 'r, c+1',
  W: 'r, c-1',
};

export function recursiveListing(order: readonly Direction[]): Listing {
  const calls = (text: (square: string) => string): string =>
    order.map((way) => `${DIRECTION_NAMES[way]} |   ${text(ARGUMENTS[way])}`).join('\n');
  return {
    Pseudocode: listingLines(`
      call    | solveMaze(r, c, depth):
      show    |   showPosition(r, c, depth)
      offGrid |   if off the grid: return false
      wall    |   if a wall: return false
      visited |   if visited: return false
      end     |   if the end:
      found   |     endSquare = true; return true
      mark    |   mark (r, c) visited
      ${calls((square) => `if solveMaze(${square}, depth+1): return true`)}
      deadEnd |   return false  // a dead end
    `),
    Java: listingLines(`
      call    | boolean solveMaze(int r, int c, int depth) {
      show    |   showPosition(r, c, depth);
      offGrid |   if (!contains(r, c)) return false;
      wall    |   if (maze[r][c] == -1) return false;
      visited |   if (visited[r][c]) return false;
      end     |   if (maze[r][c] == 2) {
      found   |     endSquare = true; return true;
              |   }
      mark    |   visited[r][c] = true;
      ${calls((square) => `if (solveMaze(${square}, depth+1)) return true;`)}
      deadEnd |   return false; // a dead end
              | }
    `),
  };
}

export function breadthFirstListing(order: readonly Direction[], informed: boolean): Listing {
  const note = (text: string): string => (informed ? ` // ${text}` : '');
  return {
    Pseudocode: listingLines(`
      call       | solveMaze(r, c):
      queueStart |   enqueue (r, c) with depth 0
                 |   while the queue is not empty:
      dequeue    |     (r, c, depth) = dequeue()${note('least depth + estimate')}
      show       |     showPosition(r, c, depth)
      end        |     if the end:
      traceBack  |       follow the links back to the start
      found      |       return true
      neighbours |     for each neighbour, ${order.join(' ')}:
      offGrid    |       if off the grid: skip
      wall       |       if a wall: skip
      visited    |       if seen${informed ? ' at no greater depth' : ''}: skip
      enqueue    |       enqueue it with depth+1
      noPath     |   return false
    `),
    Java: listingLines(`
      call       | boolean solveMaze(int r, int c) {
      queueStart |   enqueue(new Spot(r, c, 0, null));
                 |   while (!queue.isEmpty()) {
      dequeue    |     Spot at = queue.remove();${note('a PriorityQueue')}
      show       |     showPosition(at.r, at.c, at.depth);
      end        |     if (maze[at.r][at.c] == 2) {
      traceBack  |       for (; at != null; at = at.from) path.push(at);
      found      |       return true;
                 |     }
      neighbours |     for (Spot to : at.neighbours("${order.join('')}")) {
      offGrid    |       if (!contains(to.r, to.c)) continue;
      wall       |       if (maze[to.r][to.c] == -1) continue;
      visited    |       if (${informed ? 'best[to.r][to.c] <= to.depth' : 'visited[to.r][to.c]'}) continue;
      enqueue    |       enqueue(to); // and ${informed ? 'note its depth in best' : 'mark it visited'}
                 |     }
                 |   }
      noPath     |   return false;
                 | }
    `),
  };
}
