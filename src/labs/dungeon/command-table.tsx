import type { ReactNode } from 'react';
import { labelsByCommand } from '../../../machines/dungeon/classes/command.ts';
import type { Game } from '../../../machines/dungeon/game.ts';

/** The handler's own table, with the row and the label that this turn looked up lit. */
export function CommandTable({ game: { commands, turn } }: { game: Game }): ReactNode {
  return (
    <table className="commands" aria-label="Command table">
      <thead>
        <tr>
          <th scope="col">Label</th>
          <th scope="col">Command</th>
        </tr>
      </thead>
      <tbody>
        {[...labelsByCommand(commands)].map(([command, labels]) => {
          const isLit = command === turn?.command;
          return (
            <tr key={command.id} aria-current={isLit} title={command.summary}>
              <td>
                {labels.map((label, index) => (
                  <span key={label}>
                    {index > 0 && ', '}
                    {isLit && label === turn.input?.label ? <mark>{label}</mark> : label}
                  </span>
                ))}
              </td>
              <td>{command.className}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
