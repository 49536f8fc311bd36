import { Badge } from '@holdfast/ui';
import { type Health, healthBadges } from './health.ts';

export function HealthBadges({ health, lowest }: { health: Health; lowest: Parameters<typeof healthBadges>[1] }) {
  return healthBadges(health, lowest).map(({ label, tone }) => (
    <Badge key={label} tone={tone}>
      {label}
    </Badge>
  ));
}
