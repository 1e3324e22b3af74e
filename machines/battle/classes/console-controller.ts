import { say } from '../../kit/notebook.ts';
import { lifeline } from '../../kit/observe.ts';
import type { Battle } from './battle.ts';
import type { ConsoleView } from './console-view.ts';
import type { Fighter } from './fighter.ts';

export class ConsoleController {
  readonly [lifeline] = 'controller:ConsoleController';
  private readonly battle: Battle;
  private readonly view: ConsoleView;

  /** Links the three objects. The machine then starts the game loop. */
  constructor(b: Battle, v: ConsoleView) {
    this.battle = b;
    this.view = v;
    b.setController(this);
    say('link', 'Tell the battle who its controller is.');
    b.setView(v);
    say('link', 'Tell the battle who its view is.');
    v.setController(this);
    say('link', 'Tell the view who its controller is.');
    v.setBattle(b);
    say('link', 'Tell the view which battle to show.');
  }

  /** Prints the event menu, and waits for the user's choice. Its body is the machine. */
  declare getCommand: (f: Fighter) => string;

  /** Its body is the machine. */
  declare private gameLoop: () => void;
}
