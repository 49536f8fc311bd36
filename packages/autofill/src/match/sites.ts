import { getDomain } from 'tldts';

/** Without the dot that ends a fully qualified name. */
export const hostnameOf = ({ hostname }: URL): string => hostname.replace(/\.$/, '');

/** The registrable domain, private suffixes included. Null for an IP address, a name with no dot, or a suffix itself. */
export function registrableDomainOf(url: URL): string | null {
  return getDomain(hostnameOf(url), { allowPrivateDomains: true, extractHostname: false });
}

/** What one owner controls. Where there is no registrable domain, each port may be another program's. */
export function siteOf(url: URL): string {
  return registrableDomainOf(url) ?? `${hostnameOf(url)}${url.port && `:${url.port}`}`;
}

export const isWebPage = ({ protocol }: URL): boolean => protocol === 'https:' || protocol === 'http:';

/** The first of the frames around a page that belongs to someone else, or could have been altered on the way. */
export function foreignAncestor(page: URL, ancestors: readonly URL[]): URL | undefined {
  // A frame without an address of its own was written by the page above it, which is in the list too.
  return ancestors
    .filter((ancestor, index) => ancestor.protocol !== 'about:' || index === ancestors.length - 1)
    .findLast((ancestor) => ancestor.protocol !== page.protocol || siteOf(ancestor) !== siteOf(page));
}
