import { lazy, useEffect } from 'react';
import type { ReactNode } from 'react';
import { Boundary } from '../ui/boundary.tsx';
import type { Shown } from '../workspace/run/shown.ts';
import { attempt } from './notices.tsx';
import { send, useWorkspace } from './workspace.ts';

const OpenDialog = lazy(async () => ({ default: (await import('./open-dialog.tsx')).OpenDialog }));
const ProgramDialog = lazy(async () => ({
  default: (await import('./program/program-dialog.tsx')).ProgramDialog,
}));

export function receiveFiles(files: readonly File[], entries: FileSystemEntry[] = []): void {
  attempt(async () => (await import('./receiving.ts')).takeFiles(files, entries));
}

export function receivePasted(text: string): void {
  attempt(async () => (await import('./receiving.ts')).takePasted(text));
}

/** Takes files that are dropped and text that is pasted, and shows them before they are opened. */
export function Incoming({ shown }: { shown: Shown | undefined }): ReactNode {
  const arrival = useWorkspace((all) => all.arrival);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener(
      'drop',
      (event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (files.length === 0) return;
        event.preventDefault();
        const items = [...(event.dataTransfer?.items ?? [])];
        receiveFiles(
          files,
          items.flatMap((item) => item.webkitGetAsEntry() ?? []),
        );
      },
      { signal },
    );
    addEventListener(
      'paste',
      ({ target, clipboardData }) => {
        if (
          target instanceof Element &&
          target.closest('input:not([type=range]), textarea, [contenteditable], dialog')
        )
          return;
        const text = clipboardData?.getData('text/plain');
        if (text) receivePasted(text);
        else receiveFiles([...(clipboardData?.files ?? [])]);
      },
      { signal },
    );
    return () => listening.abort();
  }, []);
  if (!arrival) return null;
  const props = { arrival, onClose: () => send({ type: 'ARRIVAL', arrival: undefined }) };
  return (
    <Boundary retryOn={arrival}>
      {arrival.program ? (
        <ProgramDialog key={arrival.title + arrival.text} shown={shown} {...props} />
      ) : (
        shown && <OpenDialog key={arrival.text} shown={shown} {...props} />
      )}
    </Boundary>
  );
}
