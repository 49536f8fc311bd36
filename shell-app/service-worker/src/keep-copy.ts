import { files, remotes } from './release.ts';

declare const self: ServiceWorkerGlobalScope;

export const CACHE = 'holdfast-app';
/** Empty. It tells Settings that the copy is whole. */
const DONE = '/';
/** The paths of the latest releases. It decides only what is deleted. */
const HISTORY = '/kept-releases';
const TIMEOUT_MS = 120_000;

const ANY = { ignoreVary: true };

async function download(path: string, integrity: string): Promise<Response> {
  const response = await fetch(path, { integrity, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response;
}

/** A file's bytes, if they are kept and have this hash. A copy that has another is deleted. */
export async function readKept(path: string, integrity: string): Promise<ArrayBuffer | undefined> {
  try {
    const cache = await caches.open(CACHE);
    const bytes = await (await cache.match(path, ANY))?.arrayBuffer();
    if (!bytes) return undefined;
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-384', bytes));
    if (integrity === `sha384-${btoa(String.fromCharCode(...digest))}`) return bytes;
    await cache.delete(path, ANY);
  } catch {
    // Storage that fails holds no copy.
  }
  return undefined;
}

/**
 * Rejects only if a download fails. Were full storage to fail it too, page code could fill the storage to keep the
 * script of a withdrawn release installed. One file at a time, to leave the connections to the page.
 */
async function keepFolder(folder: string, isHeld: (path: string, integrity: string) => unknown): Promise<void> {
  for (const { path, integrity } of files) {
    // A remote's WebAssembly is megabytes, so it is fetched only when it is used.
    if (path.startsWith('/remotes/') && path.endsWith('.wasm')) continue;
    if (!path.startsWith(folder) || (await isHeld(path, integrity))) continue;
    const response = await download(path, integrity);
    await caches
      .open(CACHE)
      .then((cache) => cache.put(path, response))
      .catch(() => undefined);
  }
}

/** A remote that will not download holds no other back. */
async function keepFiles(isHeld: Parameters<typeof keepFolder>[1]): Promise<void> {
  await keepFolder('/assets/', isHeld);
  for (const { name } of remotes) await keepFolder(`/remotes/${name}/`, isHeld).catch(() => undefined);
}

/** Before this script takes over from the last, so that the copy is whole at every moment. */
export const checkAndKeepFiles = () => keepFiles(readKept);

const pathsIn = async (cache: Cache) => new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));

/** The release before stays, for tabs that are still open. */
async function deleteOldFiles(cache: Cache): Promise<void> {
  const paths = files.map(({ path }) => path);
  const history: unknown = await (await cache.match(HISTORY, ANY))?.json().catch(() => undefined);
  const [last, beforeLast] = Array.isArray(history) ? (history as unknown[]) : [];
  const before = JSON.stringify(last) === JSON.stringify(paths) ? beforeLast : last;
  await cache.put(HISTORY, Response.json([paths, before]));
  const wanted = new Set([DONE, HISTORY, ...paths, before].flat());
  for (const path of await pathsIn(cache)) if (!wanted.has(path)) await cache.delete(path, ANY);
}

/** Fetches whatever has gone missing since. */
export async function keepCopy(): Promise<void> {
  const cache = await caches.open(CACHE);
  // A script that is being installed has files that this one does not know.
  const { installing, waiting } = self.registration;
  if (!installing && !waiting) await deleteOldFiles(cache);
  const held = await pathsIn(cache);
  await keepFiles((path) => held.has(path));
  const kept = await pathsIn(cache);
  if (files.every(({ path }) => kept.has(path) || !path.startsWith('/assets/'))) await cache.put(DONE, new Response());
}
