/** offline-plugin.ts writes this above the built worker. */
declare const BUILD: {
  readonly id: string;
  readonly files: readonly string[];
  /** Python's, which only a browser that has run it keeps. */
  readonly late: readonly string[];
};

/** What is used of a worker's scope, whose own types cannot stand beside the DOM's. */
interface WorkerScope {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(
    type: 'install' | 'activate' | 'message',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
}

const worker = self as unknown as WorkerScope;

// Sites under other paths of the same host share the caches.
const prefix = `chalkstep ${worker.registration.scope} `;
const cacheName = prefix + BUILD.id;

async function keep(files: readonly string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
}

const hasPython = async (where: Cache | CacheStorage): Promise<boolean> =>
  !!(await where.match('files/python/pyodide.asm.wasm', { ignoreVary: true }));

worker.addEventListener('install', (event) => {
  event.waitUntil(
    hasPython(caches).then((had) => keep(had ? [...BUILD.files, ...BUILD.late] : BUILD.files)),
  );
});

// The page's one message says that it has run Python.
worker.addEventListener('message', (event) => {
  const keepPython = async (): Promise<void> => {
    if (!(await hasPython(await caches.open(cacheName)))) await keep(BUILD.late);
  };
  event.waitUntil(keepPython());
});

// A new worker waits until every tab of the old build has closed, so their files can go now.
worker.addEventListener('activate', (event) => {
  const tidy = async (): Promise<void> => {
    for (const old of await caches.keys())
      if (old.startsWith(prefix) && old !== cacheName) await caches.delete(old);
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const file = url.pathname.endsWith('/') ? `${url.pathname}index.html` : url.pathname;
  const kept = await (await caches.open(cacheName)).match(file, { ignoreVary: true });
  // A host may have redirected index.html to its folder, and a page may not come by a redirect.
  const copy = kept?.redirected ? new Response(kept.body, kept) : kept;
  // An asset's name has its hash in it. Anything else may have changed.
  if (copy && file.includes('/assets/')) return copy;
  // The page itself keeps a teacher's modules, in another cache.
  if (!copy)
    return fetch(request).catch(async () => (await caches.match(request)) ?? Response.error());
  const slow = new Promise<Response>((resolve) => setTimeout(resolve, 3000, copy));
  return Promise.race([
    fetch(request).then(
      (fresh) => (fresh.status < 400 ? fresh : copy),
      () => copy,
    ),
    slow,
  ]);
}

worker.addEventListener('fetch', (event) => {
  const { method, url, headers } = event.request;
  // A stream has no end to keep, and would be cut when the browser rests this worker.
  if (headers.get('Accept') === 'text/event-stream') return;
  if (method === 'GET' && url.startsWith(worker.registration.scope))
    event.respondWith(answer(event.request));
});
