import type { Draft } from '../sync/draft.ts';
import { hostOf } from './address.ts';
import type { ItemSummary } from './item.ts';
import { foldText } from './describe.ts';
import { listedItems } from './listing.ts';

/** Logins for this username whose name or address is the site. Only if there is none does part of a name do. */
export function lookUp(view: Draft, site: string, username: string): ItemSummary[] {
  const [name, host, user] = [foldText(site.trim()), hostOf(site), foldText(username.trim())];
  if (!name || !user) return [];
  const logins = listedItems(view, {}).filter(
    ({ summary }) => summary.hasPassword && foldText(summary.username.trim()) === user,
  );
  const isSameSite = (other: string | null) =>
    Boolean(host?.includes('.') && other && (`.${other}`.endsWith(`.${host}`) || host.endsWith(`.${other}`)));
  const exact = logins.filter(
    ({ summary, item }) =>
      foldText(summary.siteName.trim()) === name || item?.urls?.some(({ url }) => isSameSite(hostOf(url))),
  );
  const found = exact.length > 0 ? exact : logins.filter(({ summary }) => foldText(summary.siteName).includes(name));
  return found.map(({ summary }) => summary);
}
