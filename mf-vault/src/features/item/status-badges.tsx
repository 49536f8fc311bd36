import { Badge } from '@holdfast/ui';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { hasPassed } from '../../shared/format.ts';
import { type BadgeStyle, problemBadge, strengthBadge } from '../../shared/problems.ts';

const StyledBadge = ({ label, tone }: BadgeStyle) => <Badge tone={tone}>{label}</Badge>;

export function StatusBadges({ item }: { item: ItemSummary }) {
  return (
    <span className="vault-badges">
      {item.damage === 'damaged' && <Badge tone="danger">Damaged</Badge>}
      {item.damage === 'newer' && <Badge>Newer format</Badge>}
      {item.hasPassword && <StyledBadge {...strengthBadge(item.strength)} />}
      {item.isCompromised && <StyledBadge {...problemBadge('compromised_password')} />}
      {item.temporaryUntil &&
        (hasPassed(item.temporaryUntil) ? <Badge>Expired</Badge> : <Badge tone="accent">Temporary</Badge>)}
      {item.isTotpBroken && <Badge tone="warning">Broken key</Badge>}
      {item.hasConflict && <Badge tone="accent">Conflict</Badge>}
      {item.hasPasskey && <Badge tone="accent">Passkey</Badge>}
    </span>
  );
}
