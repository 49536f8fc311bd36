import { HoldfastError } from '@holdfast/contracts';
import type { VaultItems } from '@holdfast/vault-core';
import { type OpenItem, webAddress } from '@holdfast/vault-core/items';

const fold = (text: string) => text.normalize().trim().toLowerCase();

/** The host and port. `ada@example.com` names a person, and so no site. */
function siteOf(text: string): string | undefined {
  const url = URL.parse(webAddress(text) ?? '');
  return url && !url.username ? url.host.replace(/^www\./, '') : undefined;
}

/** By id, name or host, and never by part of one: a script must not get some other site's password. */
export async function findItem(items: VaultItems, wanted: string, username?: string): Promise<OpenItem> {
  const all = (await items.list({}, 0, Infinity)).items.filter(
    (each) => username === undefined || fold(each.username) === fold(username),
  );
  const named = all.filter(
    ({ id, siteName }) => fold(siteName) === fold(wanted) || (wanted.length >= 8 && id.startsWith(wanted)),
  );
  const host = siteOf(wanted);
  const [match, ...others] =
    named.length > 0 ? named : all.filter(({ siteUrl }) => host && siteUrl && siteOf(siteUrl) === host);
  if (!match) throw new HoldfastError('item-not-found', `No item has the name, address or id "${wanted}".`);
  if (others.length === 0) return items.open(match.id);
  const choices = [match, ...others]
    .slice(0, 10)
    .map(({ id, username: user }) => `${id.slice(0, 8)}${user && ` (${user})`}`);
  throw new HoldfastError(
    'ambiguous',
    `${others.length + 1} items match. Add --username, or use an id: ${choices.join(', ')}.`,
  );
}
