/** Finding a site in the lists. They come through the server, so nothing in them is taken on trust. */
import { registrableDomainOf, siteOf } from '@holdfast/autofill/match';
import type { ChangePasswordPage, SisterSites, SitePasswordRules } from '@holdfast/contracts';

/** The largest group in Apple's list has 53. */
const MAX_SISTER_SITES = 200;

/** The host, and then each domain above it, as far as the registrable one. None for an IP address or `localhost`. */
function domainsOf(host: string): string[] {
  const url = URL.parse(`https://${host}`);
  const top = url && registrableDomainOf(url);
  if (!top) return [];
  const labels = host.replace(/\.$/, '').split('.');
  return labels.map((_, index) => labels.slice(index).join('.')).filter((domain) => domain.length >= top.length);
}

/** The entries for a host, the most specific first. */
const entriesFor = <Entry extends { domain: string }>(entries: readonly Entry[], host: string): Entry[] =>
  domainsOf(host).flatMap((domain) => entries.filter((entry) => entry.domain === domain));

export function findSisterSites(entries: readonly SisterSites[], host: string): string[] {
  const own = domainsOf(host);
  const found = entries.filter(({ to }) => own.some((domain) => to.includes(domain))).flatMap(({ from }) => from);
  return [...new Set(found)].filter((domain) => !own.includes(domain)).slice(0, MAX_SISTER_SITES);
}

export function findPasswordRules(entries: readonly SitePasswordRules[], host: string): string | undefined {
  return entriesFor(entries, host).find(({ domain, includesSubdomains }) => includesSubdomains || domain === host)
    ?.rules;
}

/** Only an https address on the login's own site, or the server could send the user to a page that takes the password. */
export function findChangePasswordPage(entries: readonly ChangePasswordPage[], login: URL): string | undefined {
  return entriesFor(entries, login.hostname)
    .map(({ url }) => URL.parse(url))
    .find((url) => url?.protocol === 'https:' && !url.username && !url.password && siteOf(url) === siteOf(login))?.href;
}
