/** The page's side of the service worker, which keeps a copy of Holdfast's own files. */
const SCRIPT = '/service-worker.js';
/** Until the page has fetched what it needs itself. */
const DELAY_MS = 2000;

const policy = window.trustedTypes?.createPolicy('holdfast', {
  createScriptURL: (url) => (url === SCRIPT ? url : null),
});

export const canCacheApp = !IS_DEVELOPMENT && 'serviceWorker' in navigator;

async function install(): Promise<void> {
  await navigator.serviceWorker.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT);
  (await navigator.serviceWorker.ready).active?.postMessage('keep a copy');
}

/** Only once a vault is open, so that a visitor downloads nothing for later. Settings shows whether it worked. */
export function cacheApp(): void {
  if (canCacheApp) setTimeout(() => void install().catch(() => undefined), DELAY_MS);
}

/** The page is the last file to be kept. */
export const isAppCached = async (): Promise<boolean> =>
  canCacheApp && (await caches.match('/', { ignoreVary: true })) !== undefined;
