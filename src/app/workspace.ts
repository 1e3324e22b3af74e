import { useSelector } from '@xstate/react';
import { createActor } from 'xstate';
import { sessionIn } from '../workspace/context.ts';
import type { Layout, Session, Workspace } from '../workspace/context.ts';
import type { WorkspaceEvent } from '../workspace/events.ts';
import { workspaceMachine } from '../workspace/machine.ts';
import type { Change, ShelfKind } from '../workspace/storage/kinds.ts';
import { settingIn } from '../workspace/storage/shelves.ts';
import type { Settings, Shelves } from '../workspace/storage/shelves.ts';
import { browserStorage } from './browser/storage.ts';
import { loadLabPage } from './lab-pages.ts';

/** This page's workspace. Components send it events and select from it. */
export const workspaceActor = createActor(workspaceMachine, {
  input: {
    storage: browserStorage,
    loadPage: loadLabPage,
    record: async (example) => (await import('./program/recording.ts')).recordExample(example),
    mode: { name: new URLSearchParams(location.search).has('embed') ? 'embed' : 'study' },
  },
});

export function send(event: WorkspaceEvent): void {
  workspaceActor.send(event);
}

export function workspace(): Workspace {
  return workspaceActor.getSnapshot().context;
}

export function currentSession(): Session {
  return sessionIn(workspace());
}

export function useWorkspace<Value>(select: (workspace: Workspace) => Value): Value {
  return useSelector(workspaceActor, ({ context }) => select(context));
}

export function useLayout(): Layout {
  return useWorkspace(({ layout }) => layout);
}

export function arrange(layout: Extract<WorkspaceEvent, { type: 'ARRANGE' }>['layout']): void {
  send({ type: 'ARRANGE', layout });
}

export function useShelf<Of extends ShelfKind>(kind: Of): Shelves[Of] {
  return useWorkspace(({ shelves }) => shelves[kind]);
}

export function keep(...changes: Change[]): void {
  send({ type: 'KEEP', changes });
}

export function setSetting<Name extends keyof Settings>(name: Name, item: Settings[Name]): void {
  keep({ kind: 'setting', id: name, item });
}

/** Like `useState`, for what outlives its component and a reload. */
export function useSetting<Name extends keyof Settings>(
  name: Name,
): [Settings[Name], (value: Settings[Name]) => void] {
  const value = useWorkspace(({ shelves }) => settingIn(shelves, name));
  return [value, (changed) => setSetting(name, changed)];
}
