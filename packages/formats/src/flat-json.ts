/** What `holdfast convert --to json` prints: each item's own fields, with `siteUrl` and a ready `totp` for scripts. */
import { otpauthAddress, type PortableItem } from '@holdfast/vault-core/items';

export function flatten({ item, savedAt, history }: PortableItem) {
  const { username = '', password = '', notes = '', totp = '', urls } = item;
  const login = { siteUrl: urls?.[0]?.url ?? '', username, password, totp: otpauthAddress(item) ?? totp };
  return { ...item, ...(item.type === 'login' && login), notes, savedAt, ...(history?.length && { history }) };
}
