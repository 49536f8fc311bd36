import { Badge } from '@holdfast/ui';
import type { Standing } from './risk-score.ts';

export function RiskBadges({ standing }: { standing: Standing[] }) {
  return standing.map(({ word, tone }) => (
    <Badge key={word} tone={tone}>
      {word}
    </Badge>
  ));
}
