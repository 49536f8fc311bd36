import type { SavedAddress } from '@holdfast/autofill/match';
import type { IndexedItem } from '@holdfast/vault-core';
import { webAddress } from '@holdfast/vault-core/items';

/** Those that are web addresses. An app's is left out. */
export function addressesOf({ urls = [] }: Pick<IndexedItem, 'urls'>): SavedAddress[] {
  return urls.flatMap(({ url, match }) => {
    const address = webAddress(url);
    return address === null ? [] : [{ url: new URL(address), match }];
  });
}
