import type { HealthFilter } from '@holdfast/platform';
import { webAddress } from '@holdfast/vault-core/items';

export const listPath = (filter: HealthFilter) => (filter === 'fix' ? '/health' : `/health?filter=${filter}`);

/** The guided change of one item's password, which then goes on through `filter`'s list. */
export const changePath = (id: string, filter: HealthFilter = 'fix') =>
  filter === 'fix' ? `/health?fix=${id}` : `/health?filter=${filter}&fix=${id}`;

export interface SitePages {
  host: string;
  /** The address that was saved. */
  site: string;
  /** Missing for a site without https. See https://w3c.github.io/webappsec-change-password-url/ */
  changePage?: string;
}

/** Where to change a login's password: at its first https address, or else at its first http one. */
export function sitePagesOf(addresses: readonly string[]): SitePages | undefined {
  const urls = addresses.flatMap((address) => webAddress(address) ?? []).map((address) => new URL(address));
  const secure = urls.find(({ protocol }) => protocol === 'https:');
  const url = secure ?? urls[0];
  if (!url) return undefined;
  return {
    host: url.host.replace(/^www\./, ''),
    // Without a username and password, which some exports put in the address.
    site: url.origin + url.pathname + url.search + url.hash,
    changePage: secure && `${secure.origin}/.well-known/change-password`,
  };
}
