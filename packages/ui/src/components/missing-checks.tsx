import type { ReactNode } from 'react';
import { Notice } from './notice.tsx';

interface Props {
  checks: readonly { title: string; reason: string }[];
  /** The word that the account cannot earn without them. */
  clean: string;
  action?: ReactNode;
}

/** Why an account's result is partial. Checks that share a reason share a line. */
export function MissingChecks({ checks, clean, action }: Props) {
  if (checks.length === 0) return null;
  const reasons = [...new Set(checks.map(({ reason }) => reason))];
  const titlesOf = (reason: string) => checks.filter((check) => check.reason === reason).map(({ title }) => title);
  return (
    <Notice tone="neutral" title={`It cannot be rated ${clean} until these checks run`} action={action}>
      <ul aria-label="Missing checks">
        {reasons.map((reason) => (
          <li key={reason}>
            {titlesOf(reason).join(', ')}: {reason}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
