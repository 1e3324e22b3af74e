import { timeOf } from '../../../../machines/battle/game.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import type { Roster } from '../../../../machines/battle/roster.ts';
import { Mismatch } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Lab } from '../../lab.ts';
import { findLine, STRIDES } from '../landmarks.ts';
import { tableText } from '../roster-text.ts';

const TABLE =
  '| party | name | hp | strength | dexterity |\n| 1 | Aria | 30 | 10 | 30 |\n| 2 | Orc | 48 | 16 | 10 |';

export function actions(lab: Lab<Roster, Game>): StepDefinition[] {
  const open = (world: World, parties: string | Table): void => {
    const text = typeof parties === 'string' ? parties : tableText(parties);
    world.open(lab, { title: "The scenario's parties", text });
  };
  const stride = (world: World, by: keyof typeof STRIDES): void => {
    world.contextOf(lab);
    const step = findLine(world.timeline, world.cursor, STRIDES[by]);
    if (step !== undefined) return world.seek(step);
    world.finish();
    throw new Mismatch(`Another ${by}`, 'to be played', `not: ${whyStopped(world)}`);
  };
  return [
    {
      keyword: 'Given',
      pattern: 'the parties:',
      example: 'the parties:',
      argument: TABLE,
      run: open,
    },
    {
      keyword: 'Given',
      pattern: 'the parties of this file:',
      example: 'the parties of this file:',
      argument: '"""\nparty,name,hp,strength,dexterity\n1,Aria,30,10,30\n2,Orc,48,16,10\n"""',
      run: open,
    },
    {
      keyword: 'When',
      pattern: 'I try to field the parties:',
      example: 'I try to field the parties:',
      argument: TABLE,
      run: (world, parties: Table) => world.attempt(() => open(world, parties)),
    },
    {
      keyword: 'Given',
      pattern: 'the computer chooses for every fighter',
      example: 'the computer chooses for every fighter',
      run: (world) => world.change({ options: { players: 'computer' } }),
    },
    {
      keyword: 'When',
      pattern: 'the battle is fought to its end',
      example: 'the battle is fought to its end',
      run(world) {
        world.contextOf(lab);
        world.finish();
        if (world.timeline.status !== 'done')
          throw new Mismatch('The battle', 'to end', `not over: ${whyStopped(world)}`);
      },
    },
    {
      keyword: 'When',
      pattern: 'the battle runs through tick {int}',
      example: 'the battle runs through tick 5',
      run(world, time: number) {
        do stride(world, 'tick');
        while (timeOf(world.contextOf(lab)) < time);
        const now = timeOf(world.contextOf(lab));
        if (now > time) throw new Mismatch('The next tick to end', `${time} at most`, `${now}`);
      },
    },
    {
      keyword: 'When',
      pattern: 'the next blow is struck',
      example: 'the next blow is struck',
      run: (world) => stride(world, 'event'),
    },
    {
      keyword: 'When',
      pattern: 'I attack enemy {int}',
      example: 'I attack enemy 2',
      run(world, number: number) {
        world.contextOf(lab);
        world.send(`attack ${number}`);
      },
    },
  ];
}

function whyStopped({ timeline }: World): string {
  const reasons = {
    done: 'the battle is over',
    waiting: 'a menu waits',
    limit: 'the step limit is reached',
  };
  return reasons[timeline.finish()];
}
