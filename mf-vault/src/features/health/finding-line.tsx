import { Badge } from '@holdfast/ui';
import type { Finding } from './findings.ts';

/** Names every finding, and explains the first. */
export function FindingLine({ findings }: { findings: readonly Finding[] }) {
  if (!findings[0]) return null;
  return (
    <p className="health-finding">
      {findings.map(({ label, tone }) => (
        <span key={label}>
          <Badge tone={tone}>{label}</Badge>{' '}
        </span>
      ))}
      {findings[0].reason}
    </p>
  );
}
