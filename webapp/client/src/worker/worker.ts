// The service worker: keeps one release's page and scripts, so that the app opens with no signal.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Written above this script by webapp/pages.py. */
declare const RELEASE: { name: string; entry: string; files: string[]; serverFolders: string[] };

const RELOAD_PATIENCE = 1500;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(RELEASE.name);
  try {
    await cache.addAll(["/", ...RELEASE.files]);
    const page = await (await cache.match("/"))?.text();
    if (!page?.includes(RELEASE.entry)) throw new Error("The page is of another release");
  } catch (error) {
    await caches.delete(RELEASE.name);
    throw error;
  }
  await self.skipWaiting();
}

/** The release before this one stays, for a page that is still open on it. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== RELEASE.name);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A visit never waits for the network. A reload asks for the newest, so it waits a little. */
async function page(request: Request): Promise<Response> {
  const kept = await caches.match("/", { cacheName: RELEASE.name, ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.cache !== "no-cache" && request.cache !== "reload") return kept;
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, RELOAD_PATIENCE, kept));
  return Promise.race([fresh, late]);
}

async function script(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  const folder = pathname.split("/")[1] ?? "";
  const isScreen = !pathname.includes(".") && !RELEASE.serverFolders.includes(folder);
  if (folder === "static") event.respondWith(script(request));
  else if (request.mode === "navigate" && isScreen) event.respondWith(page(request));
});
