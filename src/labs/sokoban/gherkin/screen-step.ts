import { nameOf } from '../../../../machines/sokoban/request.ts';
import { Mismatch } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Desk, Seen } from './desk.ts';

/** A step that starts "on Player2's screen, ". A closed screen shows nothing, so it fails them all. */
export function screenStep(
  deskOf: (world: World) => Desk,
  pattern: string,
  example: string,
  check: (seen: Seen, ...values: never[]) => void,
): StepDefinition {
  return {
    keyword: 'Then',
    pattern: `on Player{int}'s screen, ${pattern}`,
    example: `on Player1's screen, ${example}`,
    async run(world, player: number, ...values: never[]) {
      const seen = await deskOf(world).look(player);
      if (!seen.now.isOpen) throw new Mismatch(`${nameOf(player)}'s screen`, 'open', 'closed');
      check(seen, ...values);
    },
  };
}
