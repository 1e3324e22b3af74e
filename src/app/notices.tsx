import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/icon-button.tsx';
import { messageOf } from '../ui/message-of.ts';
import { Store, useStore } from '../ui/store.ts';

interface Notice {
  readonly text: string;
  readonly isError: boolean;
}

const notices = new Store<{ notice?: Notice }>({});

export function notify(text: string): void {
  notices.set({ notice: { text, isError: false } });
}

export function report(error: unknown): void {
  notices.set({ notice: { text: messageOf(error), isError: true } });
}

export function dismiss(): void {
  if (notices.state.notice) notices.set({ notice: undefined });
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
  const { notice } = useStore(notices);
  if (!notice) return null;
  return (
    <div
      className={notice.isError ? 'notice error' : 'notice'}
      role={notice.isError ? 'alert' : 'status'}
    >
      <p>{notice.text}</p>
      <IconButton icon={X} label="Dismiss" className="quiet" onClick={dismiss} />
    </div>
  );
}
