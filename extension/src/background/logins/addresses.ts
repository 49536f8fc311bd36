import { hostnameOf, registrableDomainOf, type SavedAddress } from '@holdfast/autofill/match';
import type { IndexedItem } from '@holdfast/vault-core';
import { webAddress } from '@holdfast/vault-core/items';

/** Those that are web addresses. An app's is left out. */
export function addressesOf({ urls = [] }: Pick<IndexedItem, 'urls'>): SavedAddress[] {
  return urls.flatMap(({ url, match }) => {
    const address = webAddress(url);
    return address === null ? [] : [{ url: new URL(address), match }];
  });
}

/** Parsing 10,000 addresses would be slow. One that is plain ASCII can match only if it holds one of the site's names. */
export function mayBeFor(page: URL, sisterSites: readonly string[]): (address: { url: string }) => boolean {
  const names = [registrableDomainOf(page) ?? hostnameOf(page), ...sisterSites];
  return ({ url }) => {
    const text = url.toLowerCase();
    return names.some((name) => text.includes(name)) || /[^ -~]/.test(text);
  };
}
