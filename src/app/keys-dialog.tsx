import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { keyName } from '../ui/keys.ts';
import type { KeyUse } from '../ui/keys.ts';
import { keyGroups } from './key-table.ts';
import { useWorkspace } from './workspace.ts';

const ON_A_FIGURE: readonly KeyUse[] = [
  { keys: ['Shift + arrows'], does: 'Pan the figure that has the focus' },
  { keys: ['Shift + click'], does: 'Set or clear a breakpoint on a square' },
];
const MOST_LISTED = 3;

function Keys({ keys }: { keys: readonly string[] }): ReactNode {
  const names = keys.map((key) => <kbd key={key}>{keyName(key)}</kbd>);
  return names.length > MOST_LISTED
    ? [names[0], ' to ', names.at(-1)]
    : names.flatMap((name, index) => (index > 0 ? [' or ', name] : name));
}

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const page = useWorkspace(({ screen, session }) =>
    screen === 'run' ? session?.shown.page : undefined,
  );
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="key-groups" tabIndex={0} role="group" aria-label="All keys">
        {[...keyGroups(page), { title: 'On a figure', uses: ON_A_FIGURE }].map(
          ({ title, uses }) => (
            <table key={title}>
              <caption>{title}</caption>
              <tbody>
                {uses.map(({ keys, does }) => (
                  <tr key={does}>
                    <th scope="row">
                      <Keys keys={keys} />
                    </th>
                    <td>{does}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          ),
        )}
      </div>
    </Dialog>
  );
}
