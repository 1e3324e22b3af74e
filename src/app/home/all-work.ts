import { checkFileSize } from '../../../machines/kit/limits.ts';
import { counted, listed } from '../../../machines/kit/words.ts';
import { download } from '../../ui/browser-files.ts';
import { mergeWorkFile, writeWorkFile } from '../../workspace/storage/work-file.ts';
import { notify } from '../notices.tsx';
import { keep, workspace } from '../workspace.ts';

/** It holds many runs, each as large as a file may be. */
const MOST_MEGABYTES = 400;

export async function saveAllWork(): Promise<void> {
  download('chalkstep-work.json', await writeWorkFile(workspace()));
}

export async function openAllWork(file: File): Promise<void> {
  checkFileSize(file.size, MOST_MEGABYTES);
  const { changes, passedOver, unread } = mergeWorkFile(workspace().shelves, await file.text());
  keep(...changes);
  const count = (kind: string, noun: string): string[] => {
    const { length } = changes.filter((change) => change.kind === kind);
    return length > 0 ? [counted(length, noun)] : [];
  };
  const added = [
    ...count('work', 'run'),
    ...count('draft', 'feature'),
    ...count('program', 'solution'),
    ...count('lesson', 'lesson'),
    ...count('pin', 'pin'),
  ];
  notify(
    [
      added.length > 0 ? `Added ${listed(added)}.` : 'This file has no work that is new here.',
      passedOver.length > 0 && `My code stays as this browser has it in ${listed(passedOver)}.`,
      unread > 0 && `${counted(unread, 'item')} could not be read.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
}
