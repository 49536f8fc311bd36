import { Badge } from '@holdfast/ui';
import { type Health, standingOf } from './health.ts';

export function Standing({ health, lowest }: { health: Health; lowest: Parameters<typeof standingOf>[1] }) {
  return standingOf(health, lowest).map(({ word, tone }) => (
    <Badge key={word} tone={tone}>
      {word}
    </Badge>
  ));
}
