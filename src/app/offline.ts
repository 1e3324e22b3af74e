/** Long enough for the first lab to load before the rest of the build is fetched. */
const DELAY_MILLISECONDS = 1500;

/** Has the browser keep the whole build. Over plain HTTP, and in some frames, it will not. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !isSecureContext) return;
  const register = async (): Promise<unknown> =>
    navigator.serviceWorker.register('./service-worker.js');
  setTimeout(() => void register().catch(() => undefined), DELAY_MILLISECONDS);
}

/** Has it keep Python too. */
export function keepPythonForOffline(): void {
  const tell = async (): Promise<void> =>
    (await navigator.serviceWorker.ready).active?.postMessage('python');
  void tell().catch(() => undefined);
}
