import type { registryRoutes, RouteResponse } from '@holdfast/contracts';

export const CACHE = 'holdfast-app';
export const PAGE = '/';
export const REGISTRY = '/api/registry';
const LISTING = '/api/registry/files';
const TIMEOUT_MS = 120_000;

type Listing = RouteResponse<typeof registryRoutes.getAppFiles>;

async function download(path: string, integrity?: string): Promise<Response> {
  const response = await fetch(path, { integrity, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response;
}

export const kept = (path: string) => caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

export const keptListing = async () =>
  (await (await kept(LISTING))?.json().catch(() => undefined)) as Listing | undefined;

const pathsIn = (listing?: Listing) => listing?.files.map(({ path }) => path) ?? [];

/** Files first, each checked against its hash, and then what points at them: the copy is whole at every moment. */
export async function keepCopy(): Promise<void> {
  const cache = await caches.open(CACHE);
  const listing = (await (await download(LISTING)).json()) as Listing;
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  // One at a time, to leave the connections to the page.
  async function keepFiles(folder: string): Promise<void> {
    for (const { path, integrity } of listing.files)
      if (path.startsWith(folder) && !held.has(path)) await cache.put(path, await download(path, integrity));
  }
  await keepFiles('/assets/');
  const remotes = [];
  for (const remote of listing.remotes) {
    // One that will not download holds no other back. It is left out, since its last copy may have been withdrawn.
    if (
      await keepFiles(`/remotes/${remote.name}/`).then(
        () => true,
        () => false,
      )
    )
      remotes.push(remote);
  }

  const page = await download(PAGE);
  const needed = (await page.clone().text()).match(/\/assets\/[\w.-]+/g);
  if (!needed?.every((path) => pathsIn(listing).includes(path))) throw new Error('The page is of another version.');
  const before = await keptListing();
  await cache.put(REGISTRY, Response.json({ remotes }));
  await cache.put(PAGE, page);
  if (JSON.stringify(before) === JSON.stringify(listing)) return;
  await cache.put(LISTING, Response.json(listing));

  // The version before stays, for tabs that are still open.
  const wanted = new Set([PAGE, REGISTRY, LISTING, ...pathsIn(listing), ...pathsIn(before)]);
  for (const path of held) if (!wanted.has(path)) await cache.delete(path, { ignoreVary: true });
}
