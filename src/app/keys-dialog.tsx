import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';

const KEYS = [
  ['→ or Page Down', 'Step'],
  ['← or Page Up', 'Back'],
  ['Space', 'Play or pause'],
  ['O', 'Step over'],
  ['U', 'Step out'],
  ['N', 'Run to the next breakpoint'],
  ['B', 'Set or clear a breakpoint on the current line'],
  ['Home, End', 'The start, the end'],
  ['+, −', 'Faster, slower'],
  ['M', 'Bookmark this step'],
  ['/', 'Find'],
  ['1 to 9', 'Answer a question'],
  ['Page Down, Page Up', 'In a lesson: next, previous'],
  ['Shift + arrows', 'Pan the figure that has the focus'],
  ['Shift + click', 'Set or clear a breakpoint on a square'],
  ['?', 'This list'],
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <table>
        <tbody>
          {KEYS.map(([key, meaning]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
