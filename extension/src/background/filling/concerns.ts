import { foreignAncestor, isWebPage, matchLogin, siteOf } from '@holdfast/autofill/match';
import type { IndexedItem } from '@holdfast/vault-core';
import type { Concern } from '../../messaging/prompts.ts';
import type { Page } from '../frames.ts';
import { addressesOf } from '../logins/addresses.ts';

/** What the user should know about the frame itself, whatever goes into it. */
export function frameConcerns({ url, ancestors, isSandboxed }: Page): Concern[] {
  const foreign = foreignAncestor(url, ancestors);
  return [
    ...(isSandboxed || !isWebPage(url) ? [{ kind: 'sandboxed' } as const] : []),
    ...(foreign ? [{ kind: 'embedded', topHost: foreign.host || 'a page with no address' } as const] : []),
  ];
}

function addressConcern(item: Pick<IndexedItem, 'urls'>, page: URL, sisterSites: string[]): Concern | undefined {
  const addresses = addressesOf(item);
  const found = matchLogin(addresses, page, sisterSites);
  if (found) return found.match === 'direct' ? undefined : { kind: 'related', savedHost: found.url.host };
  const near = addresses.find(({ url }) => siteOf(url) === siteOf(page));
  const saved = near ?? addresses[0];
  if (!saved) return { kind: 'no-address' };
  const isDowngrade = page.protocol === 'http:' && saved.url.protocol === 'https:';
  return { kind: near ? (isDowngrade ? 'insecure' : 'ruled-out') : 'other-site', savedHost: saved.url.host };
}

/** Why a login needs a confirmation before it goes into this page. None if it is the login's own. */
export function loginConcerns(item: Pick<IndexedItem, 'urls'>, page: Page, sisterSites: string[]): Concern[] {
  const concern = addressConcern(item, page.url, sisterSites);
  return [...(concern ? [concern] : []), ...frameConcerns(page)];
}
