import { hostnameOf, type LoginMatch, matchLogin, registrableDomainOf } from '@holdfast/autofill/match';
import type { Vault } from '@holdfast/client';
import type { IndexedItem } from '@holdfast/vault-core';
import type { Page } from '../frames.ts';
import { sisterSitesOf } from '../site-lists/index.ts';
import { addressesOf } from './addresses.ts';

export { addressesOf };

export interface MatchedLogin extends LoginMatch {
  item: IndexedItem;
}

/** Parsing 10,000 addresses would be slow. One that is plain ASCII can match only if it holds one of the names. */
function mayMatch(names: string[]): (address: { url: string }) => boolean {
  return ({ url }) => {
    const text = url.toLowerCase();
    return names.some((name) => text.includes(name)) || /[^ -~]/.test(text);
  };
}

/** The logins to offer on a page: direct matches first, then favourites, then the latest saved. */
export async function loginsFor(vault: Vault, page: Pick<Page, 'url' | 'isSandboxed'>): Promise<MatchedLogin[]> {
  if (page.isSandboxed) return [];
  const host = hostnameOf(page.url);
  const [index, sisterSites] = await Promise.all([vault.engine.index(), sisterSitesOf(host)]);
  const isCandidate = mayMatch([registrableDomainOf(page.url) ?? host, ...sisterSites]);
  return index
    .list()
    .filter(({ type, urls }) => type === 'login' && urls?.some(isCandidate))
    .flatMap((item) => {
      const found = matchLogin(addressesOf(item), page.url, sisterSites);
      return found ? [{ ...found, item }] : [];
    })
    .sort(
      (a, b) =>
        Number(b.match === 'direct') - Number(a.match === 'direct') ||
        Number(b.item.favorite ?? false) - Number(a.item.favorite ?? false) ||
        (b.item.savedAt ?? '').localeCompare(a.item.savedAt ?? ''),
    );
}
