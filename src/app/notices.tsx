import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/icon-button.tsx';
import { faultNotice } from '../workspace/context.ts';
import { send, useWorkspace } from './workspace.ts';

export function notify(text: string): void {
  send({ type: 'NOTICE', notice: { text, isError: false } });
}

export function report(error: unknown): void {
  send({ type: 'NOTICE', notice: faultNotice(error) });
}

export function dismiss(): void {
  send({ type: 'NOTICE', notice: undefined });
}

/** Runs something that the user asked for. If it fails, the page says why and carries on. */
export function attempt(action: () => unknown): void {
  try {
    Promise.resolve(action()).catch(report);
  } catch (error) {
    report(error);
  }
}

export function Notices(): ReactNode {
  const notice = useWorkspace((workspace) => workspace.notice);
  if (!notice) return null;
  return (
    <div
      className={notice.isError ? 'notice error' : 'notice'}
      role={notice.isError ? 'alert' : 'status'}
    >
      <p className="spacer">{notice.text}</p>
      {notice.link && <a href={notice.link.hash}>{notice.link.label}</a>}
      {notice.undo && (
        <IconButton
          icon={Undo2}
          label="Undo"
          text="always"
          onClick={() => send({ type: 'RESTORE' })}
        />
      )}
      <IconButton icon={X} label="Dismiss" className="quiet" onClick={dismiss} />
    </div>
  );
}
