// The service worker. Each build has a cache of its own, which is kept for as long as a tab may be running it.

declare const self: ServiceWorkerGlobalScope & {
  /** The build's files, which vite-plugin-pwa writes in. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
};

/** A server that is silent for this long counts as offline. */
const PATIENCE_MS = 500;
const PAGE = 'index.html';
const PAGE_MARK = '<title>Hexdelve</title>';

const { scope } = self.registration;
const files = self.__WB_MANIFEST;
// The page names its scripts by their hashes, and they name theirs, so its revision is the whole build's.
const cacheName = `hexdelve ${files.find(({ url }) => url === PAGE)?.revision} ${scope}`;
// The page is kept under its file's name, because itch.io refuses the folder's address.
const urls = files.map(({ url }) => scope + url);

self.addEventListener('install', (event) => {
  const requests = urls.map((url) => new Request(url, { cache: 'no-cache' }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type === 'LOADED') event.waitUntil(dropOldBuilds());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') {
    if (url === scope || url === scope + PAGE) event.respondWith(pageFor(event));
  } else if (urls.includes(url) || url.startsWith(`${scope}assets/`))
    event.respondWith(fileFor(request, url));
});

/** The cached page, unless the server now has another app at this address. */
async function pageFor(event: FetchEvent): Promise<Response> {
  const otherApp = giveWayToOtherApp(event.request);
  event.waitUntil(otherApp);
  const silence = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const page = (await Promise.race([otherApp, silence])) ?? (await fileFor(event.request, scope + PAGE));
  // Some hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
  return page.redirected ? new Response(page.body, page) : page;
}

/**
 * If the server has a page here that is not Hexdelve, uninstalls this worker and returns that page.
 * An error or a redirect proves nothing: a rate limit or a sign-in page must not cost the offline copy.
 */
async function giveWayToOtherApp(request: Request): Promise<Response | null> {
  try {
    const response = await fetch(request);
    if (!response.ok || (await response.clone().text()).includes(PAGE_MARK)) return null;
    await self.registration.unregister();
    await Promise.all((await cacheNames()).map((name) => caches.delete(name)));
    return response;
  } catch {
    // The server cannot be reached.
    return null;
  }
}

/** From this build, or else from an earlier one: a tab that has not reloaded still asks for its own build's code. */
async function fileFor(request: Request, url: string): Promise<Response> {
  for (const name of [cacheName, ...(await cacheNames())]) {
    const cached = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

/** A tab has just loaded this build. If it is the only tab, no earlier build is running. */
async function dropOldBuilds(): Promise<void> {
  const others = (await cacheNames()).filter((name) => name !== cacheName);
  const tabs = await self.clients.matchAll();
  // One of the other caches would be the next build's.
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (tabs.length === 1 && !isUpdating) await Promise.all(others.map((name) => caches.delete(name)));
}

/** The caches of every build at this address. */
async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.endsWith(scope));
}

export {};
