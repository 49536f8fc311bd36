import { Badge } from '@holdfast/ui';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { hasPassed } from '../format.ts';

function StrengthBadge({ strength }: Pick<ItemSummary, 'strength'>) {
  if (strength === null) return <Badge>Not checked</Badge>;
  if (strength === 'strong') return <Badge tone="good">Strong</Badge>;
  return strength === 'medium' ? <Badge tone="warning">Medium</Badge> : <Badge tone="danger">Weak</Badge>;
}

export function StatusBadges({ item }: { item: ItemSummary }) {
  return (
    <span className="vault-badges">
      {item.damage === 'damaged' && <Badge tone="danger">Damaged</Badge>}
      {item.damage === 'newer' && <Badge>Newer format</Badge>}
      {item.hasPassword && <StrengthBadge strength={item.strength} />}
      {item.isCompromised && <Badge tone="danger">At Risk</Badge>}
      {item.temporaryUntil &&
        (hasPassed(item.temporaryUntil) ? <Badge>Expired</Badge> : <Badge tone="accent">Temporary</Badge>)}
      {item.isTotpBroken && <Badge tone="warning">Broken key</Badge>}
      {item.hasConflict && <Badge tone="accent">Conflict</Badge>}
    </span>
  );
}
