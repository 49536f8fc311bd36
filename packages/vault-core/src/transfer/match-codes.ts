/** An authenticator app's export has an issuer, an account and a key for each code, and no password. */
import { parse } from 'tldts';
import { append } from '../append.ts';
import { hostsOf } from '../exposure/site-list.ts';
import { usernameOf } from '../items/accounts.ts';
import { hostOf } from '../items/address.ts';
import { foldText } from '../items/search.ts';
import type { Item } from '../items/item.ts';
import { passkeysOf } from '../items/passkeys.ts';

export const isCodeOnly = (item: Item): boolean =>
  item.type === 'login' && Boolean(item.totp) && !item.password && passkeysOf(item).length === 0;

const squeezed = (text: string) => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');
const domainOf = (host: string) => parse(host, { allowPrivateDomains: true });

/** Its title, and its domains without their endings. On a shared host anyone may take any name, so those are left out. */
function namesOf(item: Item): string[] {
  const domains = hostsOf(item).map(domainOf);
  const names = [item.siteName, ...domains.map((each) => (each.isPrivate ? '' : (each.domainWithoutSuffix ?? '')))];
  return names.map(squeezed).filter(Boolean);
}

/** What a code says of its site. An issuer that is a domain must be the login's own, or one above it. */
const issuersOf = (code: Item) => [squeezed(code.siteName), ...hostsOf(code)].filter(Boolean);

function parentsOf(host: string): string[] {
  const [labels, { domain }] = [host.split('.'), domainOf(host)];
  return labels.map((_, index) => labels.slice(index).join('.')).filter((each) => each.endsWith(domain ?? host));
}

/** Where both have addresses, a shared title does not make two sites one. */
function mayShareSite(code: Item, login: Item): boolean {
  if (!code.urls?.length || !login.urls?.length) return true;
  const sitesOf = ({ urls = [] }: Item) => urls.map(({ url }) => domainOf(url).domain ?? hostOf(url) ?? url);
  const sites = new Set(sitesOf(login));
  return sitesOf(code).some((site) => sites.has(site));
}

/** Finds the logins that have a code's issuer and account. */
export function indexByIssuer<Login extends { item: Item }>(logins: readonly Login[]): (code: Item) => Login[] {
  const index = new Map<string, Login[]>();
  const keyOf = (item: Item, name: string) => `${usernameOf(item).replace(/^@/, '')}\n${name}`;
  for (const login of logins) {
    const { item } = login;
    if (item.type !== 'login' || !usernameOf(item)) continue;
    for (const name of new Set([...namesOf(item), ...hostsOf(item).flatMap(parentsOf)]))
      append(index, keyOf(item, name), login);
  }
  return (code) =>
    [...new Set(issuersOf(code).flatMap((name) => index.get(keyOf(code, name)) ?? []))].filter(({ item }) =>
      mayShareSite(code, item),
    );
}
