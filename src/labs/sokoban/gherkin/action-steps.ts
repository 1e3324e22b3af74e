import { InputError } from '../../../../machines/kit/input-error.ts';
import { HOST, parseAction } from '../../../../machines/sokoban/request.ts';
import type { Action } from '../../../../machines/sokoban/request.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Desk } from './desk.ts';

const MOST_PRESSES = 10_000;

export function actionSteps(deskOf: (world: World) => Desk): StepDefinition[] {
  const doing = (words: string, action: Action | 'join', player: number): StepDefinition => ({
    keyword: 'When',
    pattern: `Player{int} ${words}`,
    example: `Player${player} ${words}`,
    run: (world, who: number) => deskOf(world).press(who, action),
  });
  return [
    {
      keyword: 'Given',
      pattern: 'the Sokoban level:',
      example: 'the Sokoban level:',
      argument: '"""\n######\n#@$ .#\n#@   #\n######\n"""',
      run: (world, text: string) => deskOf(world).open(text),
    },
    {
      keyword: 'When',
      pattern: 'Player1 hosts a game',
      example: 'Player1 hosts a game',
      run: (world) => deskOf(world).press(HOST, 'join'),
    },
    doing('joins the game', 'join', 2),
    {
      keyword: 'When',
      pattern: 'Player{int} presses the {word} button',
      example: 'Player1 presses the UP button',
      run: (world, player: number, button: string) =>
        deskOf(world).press(player, parseAction(button)),
    },
    {
      keyword: 'When',
      pattern: 'Player{int} presses the {word} button {int} time(s)',
      example: 'Player1 presses the Undo button 2 times',
      async run(world, player: number, button: string, count: number) {
        if (count < 1 || count > MOST_PRESSES)
          throw new InputError(`a button cannot be pressed ${count} times`, 'give 1 to 10,000');
        for (let done = 0; done < count; done += 1)
          await deskOf(world).press(player, parseAction(button));
      },
    },
    doing('clicks Game | Restart', 'restart', 1),
    doing('agrees to the restart', 'restart', 2),
    doing('declines the restart', 'decline', 2),
    doing('clicks Game | Exit', 'exit', 1),
  ];
}
