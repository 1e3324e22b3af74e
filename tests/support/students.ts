export const SOLVER = `function solveMaze(r: number, c: number, depth: number): boolean {
  showPosition(r, c, depth);
  if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
  if (maze[r][c] === -1 || visited[r][c]) return false;
  visited[r][c] = true;
  if (maze[r][c] === 2) return (endSquare = true);
  return solveMaze(r - 1, c, depth + 1) || solveMaze(r + 1, c, depth + 1) ||
    solveMaze(r, c + 1, depth + 1) || solveMaze(r, c - 1, depth + 1);
}
`;

/** It shoots at every square in turn. */
export const BOT = `import type { BattleShipBot } from 'chalkstep/battleship';
export default class Sweeper implements BattleShipBot {
  private next = 0;
  initialize(game) { this.game = game; this.next = 0; }
  getAuthors() { return '=Sweeper'; }
  fireShot() {
    const square = this.next++;
    this.game.shoot({ x: square % 15, y: Math.floor(square / 15) });
  }
}
`;

/** The same bot, as a program that speaks the protocol. */
export const BOT_PROGRAM = `let next = 0;
const shoot = () => console.log('shoot', next % 15, Math.floor(next++ / 15));
console.log('author Sweeper');
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (line === 'game') next = 0;
  if (!line.endsWith(' 6')) { console.log('thinking'); shoot(); }
});
`;

export const JAVA_SOLUTION = `if (endSquare || r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return;
  if (maze[r][c] == -1 || visited[r][c]) return;
  visited[r][c] = true;
  if (maze[r][c] == 2) endSquare = true;
  solveMaze(r - 1, c, depth + 1); solveMaze(r + 1, c, depth + 1);
  solveMaze(r, c + 1, depth + 1); solveMaze(r, c - 1, depth + 1);`;

export const PYTHON_SOLVER = `def solve_maze(r, c, depth):
    global end_square
    show_position(r, c, depth)
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == -1 or visited[r][c]:
        return
    visited[r][c] = True
    end_square = maze[r][c] == 2
    for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
        if not end_square:
            solve_maze(r + down, c + right, depth + 1)
`;

export const PYTHON_BOT = `from chalkstep.battleship import Point
class Sweeper:
    def initialize(self, game):
        self.game, self.next = game, 0
    def get_authors(self):
        return "Sweeper"
    def fire_shot(self):
        self.game.shoot(Point(self.next % 15, self.next // 15))
        self.next += 1
`;
