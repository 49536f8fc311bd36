/** Apple's public lists of sites. They are fetched whole through the server, so nobody learns which sites the user has. */
import { type Api, siteListRoutes } from '@holdfast/contracts';
import { kept } from '../kept.ts';
import { onUnlock, requireAccount } from '../session/index.ts';
import { currentAccount } from '../session/known-accounts.ts';
import { cachedList, type ListCopy } from './cached-list.ts';
import { findChangePasswordPage, findPasswordRules, findSisterSites } from './look-up.ts';
import { findWellKnownPage } from './well-known.ts';

function siteList<Entry>(name: string, ask: (api: Api) => Promise<{ entries: Entry[]; fetchedAt: string | null }>) {
  return cachedList<Entry>({
    ...kept<ListCopy<Entry>>(name),
    server: async () => (await currentAccount())?.server,
    fetch: () =>
      requireAccount().then(
        ({ api }) => ask(api),
        () => undefined,
      ),
  });
}

const sisterSites = siteList('sister-sites', (api) => api(siteListRoutes.getSisterSites, {}));
const passwordRules = siteList('password-rules', (api) => api(siteListRoutes.getPasswordRules, {}));
const changePages = siteList('change-password-pages', (api) => api(siteListRoutes.getChangePasswordPages, {}));

/** Fetches those that are due, so that they are there before the first page needs them. It never rejects. */
async function refreshSiteLists(): Promise<void> {
  for (const list of [sisterSites, passwordRules, changePages]) await list.refresh();
}

onUnlock(() => void refreshSiteLists());

/** The domains whose logins may be suggested on this host. */
export async function sisterSitesOf(host: string): Promise<string[]> {
  const entries = await sisterSites.entries();
  // Every menu comes this way, which keeps the other lists fresh too.
  void refreshSiteLists();
  return findSisterSites(entries, host);
}

/** Pass them to `suggestPassword` as its known rules, which it does not take on trust. */
export async function passwordRulesFor(host: string): Promise<string | undefined> {
  return findPasswordRules(await passwordRules.entries(), host);
}

/**
 * The best page on which to change the password of a login with this address. Call it only once the user has asked to
 * go there: it may ask the site, for two seconds at most, and the site would learn that the password is in doubt.
 */
export async function changePasswordUrlFor(url: URL): Promise<string> {
  const listed = findChangePasswordPage(await changePages.entries(), url);
  return listed ?? (await findWellKnownPage(url.origin)) ?? `${url.origin}/`;
}
