import { JAVA, SERVED } from '../../labs/runs/served-news.ts';

const KEY = 'chalkstep:secret:1';

export interface Secret {
  readonly text: string;
  /** Whether the server has files of the user's to follow. */
  readonly hasFiles: boolean;
}

function secretIn(query: string): Secret | undefined {
  const parts = new URLSearchParams(query);
  const text = parts.get(SERVED) ?? parts.get(JAVA);
  return text ? { text, hasFiles: parts.has(SERVED) } : undefined;
}

/** People copy the address to share a step, so the secret leaves it, and the tab keeps it for a reload. */
function take(): Secret | undefined {
  // What frames the page could lure a click on Run.
  if (window.self !== window.top) return undefined;
  const { search, pathname, hash } = location;
  const given = secretIn(search);
  if (given) history.replaceState(history.state, '', pathname + hash);
  try {
    if (given) sessionStorage.setItem(KEY, search);
    return secretIn(sessionStorage.getItem(KEY) ?? '');
  } catch {
    // Without storage, it lasts until a reload.
    return given;
  }
}

/** The secret of the address that `chalkstep open` or `npm start` printed, if this tab began there. */
export const secret = take();
