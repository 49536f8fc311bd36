/**
 * Starts Holdfast when the server cannot. The server's word on what is released always comes first, and no answer of
 * the API is ever kept.
 */
import { CACHE, checkAndKeepFiles, keepCopy, readKept } from './keep-copy.ts';
import { fileAnswer, integrityOf, pageAnswer, remotes } from './release.ts';

declare const self: ServiceWorkerGlobalScope;

const REGISTRY = '/api/registry';
const PATIENCE_MS = 3000;

/** It is tried again at the next page load. It never waits for the lock, which page code could hold. */
const catchUp = () =>
  navigator.locks.request(CACHE, { ifAvailable: true }, (lock) => lock && keepCopy()).catch(() => undefined);

/** The browser looks for a new script only when it sees fit, and a rollback must not wait for that. */
const followRelease = () => self.registration.update().then(catchUp, () => undefined);

/** A proxy with no server behind it answers 404 or 5xx. Its redirects and sign-in pages are let through. */
const isErrorPage = ({ status }: Response) => status === 404 || status >= 500;

async function fromServerOr(asking: Promise<Response>, standIn: () => Response | Promise<Response>): Promise<Response> {
  const answer = await Promise.race([
    asking.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return answer && !isErrorPage(answer) ? answer : standIn();
}

/** While tabs keep this script busy, a browser may leave the next one waiting for minutes. Its list is the true one. */
async function registryAnswer(): Promise<Response> {
  const { waiting } = self.registration;
  if (!waiting) return Response.json({ remotes });
  const { port1, port2 } = new MessageChannel();
  const latest = await new Promise<unknown>((resolve) => {
    port1.onmessage = ({ data }) => {
      resolve(data);
    };
    setTimeout(resolve, PATIENCE_MS, []);
    waiting.postMessage('list the remotes', [port2]);
  });
  return Response.json({ remotes: latest });
}

/** A tab from before the last release names the hash itself. What has no known hash never comes from the copy. */
async function fromCopyOrServer(request: Request, path: string): Promise<Response> {
  const integrity = request.integrity || integrityOf(path);
  const bytes = integrity ? await readKept(path, integrity) : undefined;
  return (bytes && fileAnswer(path, bytes)) ?? fetch(request);
}

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  event.waitUntil(checkAndKeepFiles());
});
self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});
self.addEventListener('message', (event) => {
  if (event.data === 'list the remotes') event.ports[0]?.postMessage(remotes);
  else event.waitUntil(catchUp());
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== 'GET') return;
  if (pathname === REGISTRY) {
    const asking = fetch(request);
    event.waitUntil(asking.then(followRelease, () => undefined));
    event.respondWith(fromServerOr(asking, registryAnswer));
  } else if (/^\/(assets|remotes)\//.test(pathname)) event.respondWith(fromCopyOrServer(request, pathname));
  else if (request.mode === 'navigate' && !/^\/(api\/|healthz|readyz)/.test(pathname))
    event.respondWith(fromServerOr(fetch(request), pageAnswer));
});
