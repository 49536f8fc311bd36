import { Badge } from '@holdfast/ui';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { hasPassed } from '../../shared/format.ts';
import { type Look, lookOf, lookOfStrength } from '../../shared/problems.ts';

const LookBadge = ({ label, tone }: Look) => <Badge tone={tone}>{label}</Badge>;

export function StatusBadges({ item }: { item: ItemSummary }) {
  return (
    <span className="vault-badges">
      {item.damage === 'damaged' && <Badge tone="danger">Damaged</Badge>}
      {item.damage === 'newer' && <Badge>Newer format</Badge>}
      {item.hasPassword && <LookBadge {...lookOfStrength(item.strength)} />}
      {item.isCompromised && <LookBadge {...lookOf('compromised_password')} />}
      {item.temporaryUntil &&
        (hasPassed(item.temporaryUntil) ? <Badge>Expired</Badge> : <Badge tone="accent">Temporary</Badge>)}
      {item.isTotpBroken && <Badge tone="warning">Broken key</Badge>}
      {item.hasConflict && <Badge tone="accent">Conflict</Badge>}
    </span>
  );
}
