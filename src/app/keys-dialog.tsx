import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { keyName } from '../ui/keys.ts';
import type { KeyUse } from '../ui/keys.ts';
import { keyGroups } from './key-table.ts';
import { useWorkspace } from './workspace.ts';

const ON_A_FIGURE: readonly KeyUse[] = [
  { keys: ['Shift + arrows'], does: 'Pan the figure that has the focus' },
  { keys: ['Shift + click'], does: 'Set or clear a breakpoint on a square, or a watch on a value' },
  { keys: ['ArrowUp', 'ArrowDown'], does: 'Pick a value in the memory, when it has the focus' },
  { keys: ['Enter'], does: 'Go to the step that wrote it' },
  { keys: ['Shift + Enter'], does: 'Set or clear a watch on it' },
];
const IN_A_PROGRAM: readonly KeyUse[] = [
  { keys: ['Shift + arrows'], does: 'Pan the figure that has the focus' },
  { keys: ['Shift + click'], does: 'Watch a value in Memory' },
  { keys: ['Ctrl + Enter'], does: 'In the editor: run' },
  { keys: ['F9'], does: 'In the editor: set or clear a breakpoint' },
  { keys: ['Escape'], does: 'Leave the editor' },
];
const MOST_LISTED = 3;

function Keys({ keys }: { keys: readonly string[] }): ReactNode {
  const names = keys.map((key) => <kbd key={key}>{keyName(key)}</kbd>);
  return names.length > MOST_LISTED
    ? [names[0], ' to ', names.at(-1)]
    : names.flatMap((name, index) => (index > 0 ? [' or ', name] : name));
}

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const shown = useWorkspace(({ screen, session }) =>
    screen === 'run' ? session?.shown : undefined,
  );
  const last = shown?.lab.stage
    ? { title: 'In a program', uses: IN_A_PROGRAM }
    : { title: 'On a figure', uses: ON_A_FIGURE };
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="key-groups" tabIndex={0} role="group" aria-label="All keys">
        {[...keyGroups(shown?.page), last].map(({ title, uses }) => (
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
        ))}
      </div>
    </Dialog>
  );
}
