import type { IndexedItem } from '../indexing/indexed-item.ts';
import { hostOf } from './address.ts';
import { bestFirst, foldText } from './search.ts';

/**
 * Logins for this username whose name or address is the site. Only if there is none does part of a name do.
 * The best match comes first.
 */
export function lookUp(items: readonly IndexedItem[], site: string, username: string): IndexedItem[] {
  const [name, host, user] = [foldText(site.trim()), hostOf(site), foldText(username.trim())];
  if (!name || !user) return [];
  const logins = items.filter((item) => item.passwordHash && foldText(item.username?.trim() ?? '') === user);
  const isSameSite = (other: string | null) =>
    Boolean(host?.includes('.') && other && (`.${other}`.endsWith(`.${host}`) || host.endsWith(`.${other}`)));
  const exact = logins.filter(
    ({ siteName, urls }) => foldText(siteName.trim()) === name || urls?.some(({ url }) => isSameSite(hostOf(url))),
  );
  const hasEveryWord = ({ siteName }: IndexedItem) =>
    name.split(/\s+/).every((word) => foldText(siteName).includes(word));
  return bestFirst(exact.length > 0 ? exact : logins.filter(hasEveryWord), site);
}
