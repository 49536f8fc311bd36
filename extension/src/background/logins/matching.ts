import { hostnameOf, type LoginMatch, matchLogin } from '@holdfast/autofill/match';
import type { Vault } from '@holdfast/client';
import type { IndexedItem } from '@holdfast/vault-core';
import type { Page } from '../frames.ts';
import { sisterSitesOf } from '../site-lists/index.ts';
import { addressesOf, mayBeFor } from './addresses.ts';
import { isStandIn } from './stand-in.ts';

export interface MatchedLogin extends LoginMatch {
  item: IndexedItem;
}

/** The logins to offer on a page: direct matches first, then favourites, then the latest saved. Stand-ins come last. */
export async function loginsFor(vault: Vault, page: Pick<Page, 'url' | 'isSandboxed'>): Promise<MatchedLogin[]> {
  if (page.isSandboxed) return [];
  const host = hostnameOf(page.url);
  const [index, sisterSites] = await Promise.all([vault.engine.index(), sisterSitesOf(host)]);
  const isCandidate = mayBeFor(page.url, sisterSites);
  return index
    .list()
    .filter(({ type, urls }) => type === 'login' && urls?.some(isCandidate))
    .flatMap((item) => {
      const found = matchLogin(addressesOf(item), page.url, sisterSites);
      return found ? [{ ...found, item }] : [];
    })
    .sort(
      (a, b) =>
        Number(isStandIn(a.item)) - Number(isStandIn(b.item)) ||
        Number(b.match === 'direct') - Number(a.match === 'direct') ||
        Number(b.item.favorite ?? false) - Number(a.item.favorite ?? false) ||
        (b.item.savedAt ?? '').localeCompare(a.item.savedAt ?? ''),
    );
}
