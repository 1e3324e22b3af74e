import { lazy, useEffect } from 'react';
import type { ReactNode } from 'react';
import { decodeText, normalizeText } from '../../machines/kit/decode-text.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { checkFileSize } from '../../machines/kit/limits.ts';
import { isLesson } from '../lessons/format.ts';
import { isRunFile } from '../timeline/run-file.ts';
import { Boundary } from '../ui/boundary.tsx';
import { bytesOf } from '../ui/browser-files.ts';
import type { Arrival } from '../workspace/context.ts';
import type { Shown } from '../workspace/run/shown.ts';
import { attempt } from './notices.tsx';
import { showRunFile } from './opening.ts';
import { currentSession, send, useWorkspace, workspace } from './workspace.ts';

const OpenDialog = lazy(async () => ({ default: (await import('./open-dialog.tsx')).OpenDialog }));
/** Features, and documents that can only be tables of test cases. */
const TESTS = /\.(feature|docx|xlsx|html?)$/i;

async function receiveTests(name: string, bytes: Uint8Array): Promise<void> {
  await (await import('./workbench/new-features.ts')).receiveTests(name, bytes);
}

async function receive(arrival: Arrival): Promise<void> {
  const { text, title } = arrival;
  if (isRunFile(text)) return showRunFile(text);
  if (isLesson(text)) return (await import('./lessons/walk.ts')).receiveLesson(text);
  const { screen, layout } = workspace();
  if (screen !== 'run')
    throw new InputError(
      'only a saved run or a lesson opens here',
      'choose the lab that the file is for, and open it there',
    );
  if (layout.side === 'tests' && /expected/i.test(text))
    return receiveTests(title, new TextEncoder().encode(text));
  const { lab } = currentSession().shown;
  if (
    lab.assignment &&
    (/\.[cm]?[jt]s$/i.test(title) || (layout.side === 'code' && /\.(log|out)$/i.test(title)))
  )
    return (await import('./code/running.ts')).receiveWork({ name: title, text });
  if (!lab.reads)
    throw new InputError(
      'this lab reads only saved runs',
      'choose the lab that the file is for, and open it there',
    );
  send({ type: 'ARRIVAL', arrival });
}

export function receiveFiles(files: readonly File[]): void {
  attempt(async () => {
    for (const file of files) {
      const bytes = await bytesOf(file);
      if (!TESTS.test(file.name) || workspace().screen !== 'run')
        return receive({ title: file.name, ...decodeText(bytes) });
      await receiveTests(file.name, bytes);
    }
  });
}

export function receivePasted(text: string): void {
  attempt(() => {
    checkFileSize(text.length);
    return receive({ title: 'Pasted text', text: normalizeText(text) });
  });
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
        receiveFiles(files);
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
  return (
    arrival &&
    shown && (
      <Boundary retryOn={arrival}>
        <OpenDialog
          key={arrival.text}
          shown={shown}
          arrival={arrival}
          onClose={() => send({ type: 'ARRIVAL', arrival: undefined })}
        />
      </Boundary>
    )
  );
}
