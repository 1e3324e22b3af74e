import { Player } from '../../../machines/dungeon/classes/player.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { namesOf } from '../../../machines/dungeon/replies.ts';
import { weightOf } from '../../../machines/dungeon/world.ts';
import { expectEqual, expectToContain, Mismatch } from '../../spec/expect.ts';
import type { StepDefinition, Table } from '../../spec/step-definition.ts';
import type { World } from '../../spec/world.ts';
import type { Lab, Vocabulary } from '../lab.ts';
import { changesBetween } from './changes.ts';
import type { WorldText } from './program.ts';
import { record } from './record.ts';

type DungeonLab = Lab<WorldText, Game>;

export function vocabularyOf(lab: DungeonLab): Vocabulary<WorldText, Game> {
  return { steps: [...actions(lab), ...turns(lab), ...belongings(lab), ...places(lab)], record };
}

function actions(lab: DungeonLab): StepDefinition[] {
  const type = (world: World, line: string): void => {
    world.contextOf(lab);
    world.send(line);
  };
  return [
    {
      keyword: 'Given',
      pattern: 'the dungeon world:',
      example: 'the dungeon world:',
      argument: '"""\n{ "locations": [{ "name": "Cell" }] }\n"""',
      run: (world, text: string) => world.open(lab, { title: "The scenario's world", text }),
    },
    {
      keyword: 'When',
      pattern: 'the adventurer types {string}',
      example: 'the adventurer types "go north"',
      run: type,
    },
    {
      keyword: 'When',
      pattern: 'the adventurer types these lines:',
      example: 'the adventurer types these lines:',
      argument: '| go north |\n| look |',
      run(world, table: Table) {
        for (const line of table.flat()) type(world, line);
      },
    },
  ];
}

function turns(lab: DungeonLab): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'the dungeon master says {string}',
      example: 'the dungeon master says "Go where?"',
      run(world, words: string) {
        const { replies, greeting = '' } = world.contextOf(lab);
        expectToContain('The reply', words, replies.get(replies.length - 1) ?? greeting);
      },
    },
    {
      keyword: 'Then',
      pattern: 'the handler looked up the {word}',
      example: 'the handler looked up the MoveCommand',
      run(world, className: string) {
        const command = world.contextOf(lab).turn?.command;
        expectEqual('The command', className, command?.className ?? 'none');
      },
    },
    {
      keyword: 'Then',
      pattern: 'that turn changed nothing in the dungeon',
      example: 'that turn changed nothing in the dungeon',
      run(world) {
        const { timeline, cursor } = world;
        const turn = timeline.eventsBy(cursor) - 1;
        if (turn < 0) throw new Mismatch('The number of turns', 'at least 1', '0');
        const [before, after] = [
          world.contextOf(lab, timeline.stepBefore(turn)),
          world.contextOf(lab),
        ];
        const changed = changesBetween(before, after);
        expectEqual('What changed', 'nothing', changed.join(', ') || 'nothing');
      },
    },
    {
      keyword: 'Then',
      pattern: 'the adventure is won',
      example: 'the adventure is won',
      run: (world) =>
        expectEqual('The adventure', 'won', world.contextOf(lab).ending ?? 'going on'),
    },
    {
      keyword: 'Then',
      pattern: 'the adventure has been abandoned',
      example: 'the adventure has been abandoned',
      run: (world) =>
        expectEqual('The adventure', 'quit', world.contextOf(lab).ending ?? 'going on'),
    },
  ];
}

function belongings(lab: DungeonLab): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'the adventurer has {int} gold',
      example: 'the adventurer has 100 gold',
      run: (world, gold: number) => expectEqual('The gold', gold, world.contextOf(lab).gold),
    },
    {
      keyword: 'Then',
      pattern: 'the adventurer carries {string}',
      example: 'the adventurer carries "iron key, lantern"',
      run: (world, names: string) => expectItems('The pack', names, world.contextOf(lab).pack),
    },
    {
      keyword: 'Then',
      pattern: 'the adventurer carries nothing',
      example: 'the adventurer carries nothing',
      run: (world) => expectItems('The pack', '', world.contextOf(lab).pack),
    },
    {
      keyword: 'Then',
      pattern: "the adventurer's load weighs {float}",
      example: "the adventurer's load weighs 10",
      run: (world, weight: number) =>
        expectEqual('The weight', weight, weightOf(world.contextOf(lab).pack)),
    },
  ];
}

function places(lab: DungeonLab): StepDefinition[] {
  const here = (world: World): Player['location'] => new Player(world.contextOf(lab)).location;
  return [
    {
      keyword: 'Then',
      pattern: 'the adventurer is in {string}',
      example: 'the adventurer is in "Courtyard"',
      run: (world, name: string) => expectEqual('The location', name, here(world).name),
    },
    {
      keyword: 'Then',
      pattern: "the location's floor holds {string}",
      example: 'the location\'s floor holds "silver goblet"',
      run: (world, names: string) => expectItems('The floor', names, here(world).floor.items),
    },
    {
      keyword: 'Then',
      pattern: "the shop's stock is {string}",
      example: 'the shop\'s stock is "iron key, lantern, anvil"',
      run: (world, names: string) => expectItems('The stock', names, here(world).wares),
    },
  ];
}

/** Names with commas between them, in any order. */
function expectItems(what: string, names: string, items: Game['pack']): void {
  const sorted = (list: string): string => {
    const each = list.split(',').map((name) => name.trim());
    return each.filter(Boolean).sort().join(', ') || 'nothing';
  };
  expectEqual(what, sorted(names), sorted(namesOf(items).join(',')));
}
