import type { Fleet } from '../../../../machines/battleship/placement.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { quoted } from '../../../../machines/kit/words.ts';
import type { Child, Launch } from '../../../sandbox/child.ts';
import { Referee } from './referee.ts';

/** A program that plays over the line protocol of docs/students-code.md. After a fault it is started again. */
export class RemoteBot {
  author = '';
  /** When the program first spoke, which leaves its compiler's time out. */
  readyAt: number | undefined;
  private readonly launch: Launch;
  private child: Child | undefined;
  /** Whether the program has said that it ends each game itself. */
  private shootsLate = false;

  constructor(launch: Launch) {
    this.launch = launch;
  }

  async play(fleet: Fleet, onShot?: (x: number, y: number) => void): Promise<number> {
    const referee = new Referee(fleet);
    const child = (this.child ??= this.launch());
    try {
      child.send('game');
      while (!referee.game.allSunk() || this.shootsLate) {
        const shot = await this.nextShot(child, referee.game.allSunk());
        if (!shot) break;
        const [x, y] = shot;
        const hit = referee.shoot(x, y);
        referee.checkShots();
        onShot?.(x, y);
        child.send(`${hit ? 'hit' : 'miss'} ${referee.game.numberOfShipsSunk()}`);
      }
      return referee.score();
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  stop(): void {
    this.child?.stop();
    this.child = undefined;
    this.shootsLate = false;
  }

  /**
   * There is none once the program is done with a game that it has won. Any other line is the
   * student's own printing.
   */
  private async nextShot(
    child: Child,
    isWon: boolean,
  ): Promise<[x: number, y: number] | undefined> {
    for (let line = await child.line(); line !== undefined; line = await child.line()) {
      this.readyAt ??= performance.now();
      const [word = '', ...rest] = line.trim().split(/[\s,]+/, 40);
      if (/^author$/i.test(word)) this.author = line.trim().slice(word.length, 200).trim();
      if (/^late-shots$/i.test(line.trim())) this.shootsLate = true;
      if (isWon && /^done$/i.test(line.trim())) return undefined;
      if (!/^shoot$/i.test(word)) continue;
      if (rest.length === 2 && rest.every((part) => /^-?\d+$/.test(part)))
        return [Number(rest[0]), Number(rest[1])];
      throw new InputError(`the program sent ${quoted(line)}`, 'send a shot as "shoot X Y"');
    }
    throw new InputError(
      'the program ended in the middle of a game',
      'read lines until there are no more, and start a game at each "game"',
    );
  }
}
