/** Which logins are entries for one account. If that is unclear they are not, since that would hide a reused password. */
import { append } from '../append.ts';
import { webAddress } from './address.ts';
import { foldText } from './search.ts';
import type { Item } from './item.ts';

/** Other subdomains can be other people's sites, as on a shared host. */
const SIGN_IN_PREFIX = /^(m|mobile|login|signin|accounts?|auth|secure|sso|id)\.(?=.+\.)/;
/** Such as `192.168.1.1` or `nas.local`, which is a different machine on each network. */
const LOCAL_HOST = /^([^.]+|[\d.]+|.+\.(local|lan|internal|home\.arpa|box))$/;

/** What tells one account from another. An item has it, and so has its entry in the index. */
export interface AccountFields extends Pick<Item, 'type' | 'siteName' | 'username' | 'linkedAccount'> {
  urls?: { url: string }[];
}

interface Identity {
  /** What names the account: its first address, or else its title. Each key includes the username. */
  main: string[];
  /** These, and the keys by which another entry may name it. */
  all: string[];
}

/** Accents count, as they do in an address. */
export const usernameOf = ({ username = '' }: AccountFields): string => username.normalize().trim().toLowerCase();

function siteOf(text: string, name: string): string | undefined {
  const app = /^android:\/\/[^@]*@([^/]+)/.exec(text)?.[1];
  if (app) return `app ${app}`;
  const address = webAddress(text);
  if (!address) return undefined;
  const url = new URL(address);
  return LOCAL_HOST.test(url.hostname) ? `${url.host} ${name}` : url.host.replace(/^www\./, '');
}

function identify(item: AccountFields): Identity {
  const [username, name] = [usernameOf(item), foldText(item.siteName.trim())];
  if (item.type !== 'login' || !username) return { main: [], all: [] };
  const addresses = item.urls?.map(({ url }) => url) ?? [];
  // A login with no address may be named after its site. One that is not a web address counts as it is written.
  const sites = (addresses.length > 0 ? addresses : [name]).map(
    (text) => siteOf(text, name) ?? (addresses.length > 0 ? `${text} ${name}` : ''),
  );
  const [named, linked] = [name && `name ${name}`, item.linkedAccount && `link ${item.linkedAccount}`];
  const keys = (...parts: (string | undefined)[]) => parts.flatMap((part) => (part ? `${username}\n${part}` : []));
  const main = keys(sites[0], linked, addresses.length === 0 ? named : undefined);
  const parents = sites.map((site) => site.replace(SIGN_IN_PREFIX, ''));
  return { main, all: [...new Set([...main, ...keys(named, ...sites, ...parents)])] };
}

const identities = new WeakMap<AccountFields, Identity>();

function identityOf(item: AccountFields): Identity {
  const identity = identities.get(item) ?? identify(item);
  identities.set(item, identity);
  return identity;
}

const names = (a: Identity, b: Identity) => a.main.some((key) => b.all.includes(key));
const isSameAccount = (a: Identity, b: Identity) => names(a, b) || names(b, a);

interface Group<Entry> {
  entries: Entry[];
  /** The keys that every entry has, which spare a comparison with each. */
  common: string[];
}

function admits({ entries, common }: Group<{ item: AccountFields }>, own: Identity): boolean {
  return (
    own.main.some((key) => common.includes(key)) || entries.every(({ item }) => isSameAccount(own, identityOf(item)))
  );
}

/** Every two entries of a group match each other, so one entry cannot tie two different sites together. */
export function groupByAccount<Entry extends { item: AccountFields }>(entries: readonly Entry[]): Entry[][] {
  const [byMain, byAny] = [new Map<string, Group<Entry>[]>(), new Map<string, Group<Entry>[]>()];
  const accounts: Entry[][] = [];
  for (const entry of entries) {
    const own = identityOf(entry.item);
    const found = [...own.main.map((key) => byAny.get(key)), ...own.all.map((key) => byMain.get(key))]
      .flat()
      .find((group) => group && admits(group, own));
    if (found) {
      found.entries.push(entry);
      found.common = found.common.filter((key) => own.all.includes(key));
      continue;
    }
    const group = { entries: [entry], common: own.all };
    accounts.push(group.entries);
    for (const key of own.main) append(byMain, key, group);
    for (const key of own.all) append(byAny, key, group);
  }
  return accounts;
}
