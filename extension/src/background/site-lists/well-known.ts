/** The W3C's well-known address for changing a password. */
const CHANGE_PASSWORD = '/.well-known/change-password';
/** Some sites answer every path with a page. The W3C reserves this one to find them out. */
const MISSING = '/.well-known/resource-that-should-not-exist-whose-status-code-should-not-be-200';
const TIMEOUT_MS = 2000;

async function exists(url: string): Promise<boolean> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { ok, body } = await fetch(url, { signal, credentials: 'omit', cache: 'no-store' });
  await body?.cancel();
  return ok;
}

/** Undefined if the site has none, or does not say so in time. */
export async function findWellKnownPage(origin: string): Promise<string | undefined> {
  const answers = await Promise.all([exists(origin + CHANGE_PASSWORD), exists(origin + MISSING)]).catch(() => []);
  const [hasPage, hasEveryPage] = answers;
  return hasPage && !hasEveryPage ? origin + CHANGE_PASSWORD : undefined;
}
