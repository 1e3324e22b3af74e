import { quietly } from '../../kit/notebook.ts';
import { lifeline, observe } from '../../kit/observe.ts';
import { Description } from '../description.ts';
import type { Game } from '../game.ts';
import { CommandHandler } from './command-handler.ts';
import { Player } from './player.ts';

/** Talks to the person who plays, and leaves what each line means to the handler. */
export class DungeonMaster {
  readonly [lifeline] = 'master:DungeonMaster';
  /** @hidden */
  private readonly game: Game;

  /** Its body is the machine's `turn` region. */
  declare handleTurn: (line: string) => Description;

  /** @hidden */
  constructor(game: Game) {
    this.game = game;
  }

  get handler(): CommandHandler {
    return new CommandHandler(this.game.commands);
  }

  get player(): Player {
    return new Player(this.game);
  }

  welcome(): Description {
    const { title = 'the dungeon', welcome } = this.game.world;
    const opening = `${welcome || `Welcome to ${title}.`} Type "help" for the commands.`;
    // Lifelines stand in the order of first use: noted, the location's would part master and handler.
    const { text } = quietly(() => this.player.location.describe());
    return new Description(opening, text);
  }
}

observe(DungeonMaster);
