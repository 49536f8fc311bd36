import type { ItemSummary } from '@holdfast/vault-core/items';
import { CreditCard, Globe, Grip, IdCard, StickyNote, TriangleAlert, Wifi } from 'lucide-react';

const BY_TYPE = new Map([
  ['note', StickyNote],
  ['card', CreditCard],
  ['identity', IdCard],
  ['wifi', Wifi],
  ['pin', Grip],
]);

/** A login has its initial. Fetching a site's icon would tell its host what is in the vault. */
export function ItemIcon({ item: { type, siteName, isReadable } }: { item: ItemSummary }) {
  const initial = type === 'login' ? /[\p{L}\p{N}]/u.exec(siteName)?.[0] : undefined;
  const Icon = isReadable ? (BY_TYPE.get(type) ?? Globe) : TriangleAlert;
  return (
    <span className="item-icon" aria-hidden>
      {initial?.toUpperCase() ?? <Icon size={18} />}
    </span>
  );
}
