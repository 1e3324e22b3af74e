import { Coins, Weight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../../machines/dungeon/game.ts';
import { weightOf } from '../../../machines/dungeon/world.ts';

/** The player's gold, load and items, with what differs from the step `before` marked. */
export function Pack({ game, before }: { game: Game; before: Game }): ReactNode {
  const { gold, pack, world } = game;
  const marked = (changed: boolean): string | undefined => (changed ? 'changed' : undefined);
  return (
    <section className="pack" aria-label="Inventory" tabIndex={0}>
      <p className="purse">
        <span className={marked(gold !== before.gold)}>
          <Coins aria-hidden size="1.1em" /> {gold} gold
        </span>
        <span className={marked(pack !== before.pack)}>
          <Weight aria-hidden size="1.1em" /> <span className="unseen">Weight </span>
          {weightOf(pack)} of {world.weightLimit}
        </span>
      </p>
      {pack.length === 0 && <p className="muted">The pack is empty.</p>}
      <ul>
        {pack.map((item, index) => (
          <li key={index} className={marked(!before.pack.includes(item))}>
            <span>{item.name}</span>{' '}
            <span className="muted" title="Weight">
              <Weight aria-hidden size="0.9em" />
              <span className="unseen">weight </span>
              {item.weight}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
