import { loadLab } from '../labs/registry.ts';
import { openExample, openRun } from '../labs/runs/open-run.ts';
import type { PageActions } from '../ui/lab-page.ts';
import { attempt, notify } from './notices.tsx';
import { showRun } from './opening.ts';
import { currentSession, keep, send, workspace } from './workspace.ts';

/** A lab's panels cannot import the workspace, so they are handed these. */
export const actions: PageActions = {
  send(...lines) {
    const before = currentSession();
    send({ type: 'ACT', lines });
    // A refusal changes nothing but the notice.
    return workspace().session !== before;
  },
  seek: (step) => workspace().playback.send({ type: 'SEEK', step }),
  play: () => workspace().playback.send({ type: 'PLAY' }),
  change: (changes, step = 0) => send({ type: 'CHANGE', changes, step }),
  edit: (edit, step) => send({ type: 'EDIT', edit, step }),
  undo: () => send({ type: 'UNDO_EDIT' }),
  open: (changes, isOwn) =>
    attempt(() => {
      const { lab, run, page, file } = currentSession().shown;
      const opened = openRun(lab, { ...run, events: [], ...changes });
      const shown = { ...opened, page, file: isOwn ? undefined : file, futures: [] };
      send({ type: 'OPEN', opening: { shown, isOwn } });
    }),
  handOff: (id, title, text) =>
    attempt(async () => showRun(openExample(await loadLab(id), { title, text }), { isOwn: true })),
  remember: (id, item) => keep({ kind: 'memory', id, item }),
  notify,
};
