import type { WorkspaceActor } from '../machine.ts';
import type { Change } from './kinds.ts';
import { changeOf, recordOf } from './records.ts';

/** How one tab is set up must not move the controls of another. They share these at the next start. */
const OF_ONE_TAB: readonly string[] = ['setting', 'trial', 'breakpoints', 'sizes'];

/** Writes each of the workspace's changes at once, and tells it what the other tabs write. */
export function followStorage(workspace: WorkspaceActor): void {
  const { storage } = workspace.getSnapshot().context;
  const tried = new WeakSet<Change>();
  const refused = new WeakSet<Change>();
  const write = (changes: readonly Change[]): void => {
    if (changes.length === 0) return;
    for (const change of changes) {
      tried.add(change);
      refused.delete(change);
    }
    storage.write(changes.map(recordOf)).then(
      () => workspace.send({ type: 'SAVED', changes }),
      () => {
        for (const change of changes) refused.add(change);
        workspace.send({ type: 'NOT_SAVED' });
      },
    );
  };
  workspace.subscribe(({ context: { unsaved } }) => {
    const all = [...unsaved.values()];
    const fresh = all.filter((change) => !tried.has(change));
    if (fresh.length === 0) return;
    write(fresh);
    // Apart, so that one item that is too large does not hold the rest back.
    write(all.filter((change) => refused.has(change)));
  });
  storage.listen((records) => {
    const changes = records.flatMap((record) => changeOf(record) ?? []);
    workspace.send({
      type: 'HEARD',
      changes: changes.filter(({ kind }) => !OF_ONE_TAB.includes(kind)),
    });
  });
}
