/**
 * Starts Holdfast when the server cannot. The server's word on what is released always comes first, and of the API
 * only the registry is ever kept.
 */
import { CACHE, keepCopy, kept, keptListing, PAGE, REGISTRY } from './keep-copy.ts';

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;

/** It is tried again at the next page load, and until then the last whole copy stands. */
const catchUp = () => navigator.locks.request(CACHE, keepCopy).catch(() => undefined);

/** A proxy with no server behind it answers 404 or 5xx. Its redirects and sign-in pages are let through. */
const isErrorPage = ({ status }: Response) => status === 404 || status >= 500;

async function fromServerOrCopy(event: FetchEvent, path: string): Promise<Response> {
  const asking = fetch(event.request);
  if (path === REGISTRY) event.waitUntil(asking.then(catchUp, () => undefined));
  const answer = await Promise.race([
    asking.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return answer && !isErrorPage(answer) ? answer : ((await kept(path)) ?? asking);
}

async function hasHash(response: Response, integrity: string): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-384', await response.clone().arrayBuffer()));
  return integrity === `sha384-${btoa(String.fromCharCode(...digest))}`;
}

/** A page could only refuse a copy that has decayed, for ever, and a worker would run it. */
async function fromCopyOrServer(request: Request, path: string): Promise<Response> {
  const copy = await kept(path);
  if (!copy) return fetch(request);
  const integrity = request.integrity || (await keptListing())?.files.find((file) => file.path === path)?.integrity;
  // Only a tab from before the last release asks for what is no longer listed.
  if (!integrity || (await hasHash(copy, integrity))) return copy;
  await (await caches.open(CACHE)).delete(path, { ignoreVary: true });
  return fetch(request);
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});
self.addEventListener('message', (event) => {
  event.waitUntil(catchUp());
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== 'GET') return;
  if (pathname === REGISTRY) event.respondWith(fromServerOrCopy(event, REGISTRY));
  else if (/^\/(assets|remotes)\//.test(pathname)) event.respondWith(fromCopyOrServer(request, pathname));
  else if (request.mode === 'navigate' && !/^\/(api\/|healthz|readyz)/.test(pathname))
    event.respondWith(fromServerOrCopy(event, PAGE));
});
