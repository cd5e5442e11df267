import { cacheNameOf, isWhole, missingFrom, releasesIn } from './offline-cache.js';

// The site's builder puts these two in front of this script.
declare const RELEASE: string;
declare const FILES: string[];

interface WorkerEvent extends Event {
  readonly request: Request;
  readonly source: { postMessage(message: string): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const OWN = cacheNameOf(scope, RELEASE);

/** A part of the voice is named for its contents, so the copy that the page fetched will do. */
const cachingOf = (file: string): RequestCache =>
  file.endsWith('.bin') ? 'force-cache' : 'reload';

/** Fetches whatever this release's cache lacks. The page installs the worker again to mend it. */
async function install(): Promise<void> {
  const cache = await caches.open(OWN);
  const missing = await missingFrom(cache, FILES);
  try {
    await cache.addAll(missing.map((file) => new Request(file, { cache: cachingOf(file) })));
  } catch (error) {
    if (missing.length === FILES.length) await caches.delete(OWN);
    throw error;
  }
  // The host no longer has what an older release has lost. The first releases kept no list.
  for (const name of await releasesIn(scope))
    if (!(await isWhole(name, 'index.html'))) await caches.delete(name);
  await worker.skipWaiting();
}

async function serve(request: Request): Promise<Response> {
  const [cacheName = OWN] = await releasesIn(scope);
  const url = request.url.replace(/\/([?#].*)?$/, '/index.html');
  const kept = await caches.match(url, { cacheName, ignoreSearch: true });
  // Some hosts redirect index.html, and a browser refuses a redirected answer to a navigation.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

async function update(page: WorkerEvent['source']): Promise<void> {
  const all = await releasesIn(scope);
  const older = all.slice(0, Math.max(0, all.indexOf(OWN)));
  await Promise.all(older.map((name) => caches.delete(name)));
  if (older.length > 0) page.postMessage('updated');
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => event.respondWith(serve(event.request)));
worker.addEventListener('message', (event) => event.waitUntil(update(event.source)));
