/**
 * `action`, run soon after each call but at most `burst` times at once, and after that once in
 * `milliseconds`. Calls in between are merged, and the last is never lost.
 */
export function paced(action: () => void, milliseconds: number, burst = 1): () => void {
  let [nextFree, isDue] = [-Infinity, false];
  return () => {
    if (isDue) return;
    isDue = true;
    const now = performance.now();
    nextFree = Math.max(nextFree + milliseconds, now - (burst - 1) * milliseconds);
    const run = (): void => {
      isDue = false;
      action();
    };
    if (nextFree <= now) queueMicrotask(run);
    else setTimeout(run, nextFree - now);
  };
}
