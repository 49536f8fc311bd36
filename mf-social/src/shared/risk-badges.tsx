import { Badge } from '@holdfast/ui';
import type { RiskBadge } from './risk-score.ts';

export function RiskBadges({ badges }: { badges: RiskBadge[] }) {
  return badges.map(({ label, tone }) => (
    <Badge key={label} tone={tone}>
      {label}
    </Badge>
  ));
}
