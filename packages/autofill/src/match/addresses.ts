import { hostnameOf, isWebPage, registrableDomainOf, siteOf } from './sites.ts';

export interface SavedAddress {
  url: URL;
  /** `domain`, `host`, `exact`, `starts-with` or `never`. One that is not known counts as `never`. */
  match?: string;
}

/** A `direct` login is filled when it is chosen. A `related` one is offered, and needs a confirmation. */
export type Match = 'direct' | 'related';

const withoutWww = (url: URL) => hostnameOf(url).replace(/^www\./, '');
const isSameHostAndPort = (a: URL, b: URL) => hostnameOf(a) === hostnameOf(b) && a.port === b.port;
const pathOf = ({ pathname, search, hash }: URL, withHash: boolean) => pathname + search + (withHash ? hash : '');

/** The site is compared too, since anyone may own `www` under a shared suffix. */
export const isSameHost = (a: URL, b: URL): boolean => withoutWww(a) === withoutWww(b) && siteOf(a) === siteOf(b);

function matchAddress({ url, match }: SavedAddress, page: URL, sisterSites: readonly string[]): Match | undefined {
  if (!isWebPage(page) || (page.protocol === 'http:' && url.protocol !== 'http:')) return undefined;
  const directIf = (condition: boolean) => (condition ? 'direct' : undefined);
  const [savedPath, pagePath] = [pathOf(url, true), pathOf(page, url.hash !== '')];
  switch (match) {
    case undefined: {
      if (isSameHost(url, page)) return 'direct';
      const domain = registrableDomainOf(url);
      const isSister = domain !== null && (sisterSites.includes(domain) || sisterSites.includes(hostnameOf(url)));
      return siteOf(url) === siteOf(page) || isSister ? 'related' : undefined;
    }
    case 'domain':
      return directIf(siteOf(url) === siteOf(page));
    case 'host':
      return directIf(isSameHostAndPort(url, page));
    case 'exact':
      return directIf(isSameHostAndPort(url, page) && pagePath === savedPath);
    case 'starts-with':
      return directIf(isSameHostAndPort(url, page) && pagePath.startsWith(savedPath));
    default:
      return undefined;
  }
}

export interface LoginMatch {
  match: Match;
  /** The saved address that matched. */
  url: URL;
}

/** How a login with these addresses fits the page, if at all. `sisterSites` share their accounts with the page's host. */
export function matchLogin(
  addresses: readonly SavedAddress[],
  page: URL,
  sisterSites: readonly string[] = [],
): LoginMatch | undefined {
  // Once an address on this very host has a rule, one on another host must not get round it.
  const onHost = addresses.filter(({ url }) => isSameHost(url, page));
  const hasRule = onHost.some(({ url, match }) => match !== undefined && isSameHostAndPort(url, page));
  const find = (match: Match) => {
    const found = (hasRule ? onHost : addresses).find((address) => matchAddress(address, page, sisterSites) === match);
    return found && { match, url: found.url };
  };
  return find('direct') ?? find('related');
}
