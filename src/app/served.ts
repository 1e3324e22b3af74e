import { openPortable } from '../labs/runs/portable-run.ts';
import { SERVED } from '../labs/runs/served-news.ts';
import type { ServedNews } from '../labs/runs/served-news.ts';
import { inPageWords } from '../ui/field-names.ts';
import { cursorOf, sessionIn } from '../workspace/context.ts';
import type { Notice } from '../workspace/context.ts';
import { movedBreakpoints, movedLines, nearStep } from '../workspace/run/near-step.ts';
import { shownOf } from '../workspace/run/opening.ts';
import { isFollowing } from '../workspace/run/served.ts';
import type { Bearings } from '../workspace/run/served.ts';
import type { Shown } from '../workspace/run/shown.ts';
import { notify, report } from './notices.tsx';
import { send, workspace } from './workspace.ts';

/** Listens to `chalkstep open`. It resolves when the first news is in the workspace, or none can come. */
export function followServed(secret: string): Promise<void> {
  const source = new EventSource(`./${SERVED}/${encodeURIComponent(secret)}`);
  let version: number | undefined;
  const hear = async ({ latest, fault, guesses }: ServedNews): Promise<void> => {
    const same = latest.version === version ? workspace().served?.shown : undefined;
    const known = { series: 'served', example: undefined } as const;
    const shown = same ?? (await shownOf(workspace(), await openPortable(latest.run), known));
    version = latest.version;
    const served = { shown, step: latest.opensAt, notice: noticeOf(fault, guesses) };
    send({ type: 'SERVED', served, bearings: same ? undefined : bearingsIn(shown) });
  };
  return new Promise((begun) => {
    let hearing = Promise.resolve();
    let isConnected = false;
    source.onmessage = ({ data }: MessageEvent<string>) => {
      isConnected = true;
      hearing = hearing
        .then(() => hear(JSON.parse(data) as ServedNews))
        .catch(report)
        .then(begun);
    };
    source.onerror = () => {
      if (isConnected) notify('chalkstep open has stopped, so this page follows no more saves.');
      isConnected = false;
      void hearing.then(begun);
    };
  });
}

function noticeOf(fault: string | undefined, guesses: readonly string[]): Notice | undefined {
  if (fault !== undefined) return { text: `${fault}.`, isError: true };
  return guesses.length > 0 ? { text: inPageWords(guesses.join(' ')), isError: false } : undefined;
}

function bearingsIn({ timeline }: Shown): Bearings | undefined {
  if (!isFollowing(workspace())) return undefined;
  const { shown, breakpoints } = sessionIn(workspace());
  const moved = movedLines(shown.timeline.program.listing, timeline.program.listing);
  return {
    step: nearStep(shown.timeline, cursorOf(workspace()), timeline, moved),
    breakpoints: movedBreakpoints(breakpoints, moved),
  };
}
