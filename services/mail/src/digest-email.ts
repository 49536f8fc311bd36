import { randomUUID } from 'node:crypto';
import { type AlertKind, bySeverity } from '@holdfast/contracts';
import type { OwnerEmail } from './owner-emails.ts';

/** Made from counts and Holdfast's own words alone, so it has no way to name a vault item. */
export function digestEmail(
  { userId, username, email }: Record<'userId' | 'username' | 'email', string>,
  counts: ReadonlyMap<AlertKind, number>,
): OwnerEmail {
  const found = [...counts].sort(([a], [b]) => bySeverity(a.severity, b.severity));
  const total = found.reduce((sum, [, count]) => sum + count, 0);
  const hasBreach = found.some(([{ emailSetting }]) => emailSetting === 'breach');
  const news = total === 1 ? '1 new security alert' : `${total} new security alerts`;
  const paragraphs = [
    `Your Holdfast account has ${news}.`,
    found.map(([{ title, many }, count]) => `- ${count === 1 ? title : `${count} ${many}`}`).join('\n'),
  ];
  const advice = 'Emails never name what is in your vault. Open your alerts to see what to fix, and how:';
  return {
    id: randomUUID(),
    userId,
    // Apart, so that a day of weak passwords cannot use up the room for news of a leak.
    kind: hasBreach ? 'breach-digest' : 'security-digest',
    to: email,
    subject: `Holdfast: ${news}${hasBreach ? ', with news of a leak' : ''}`,
    paragraphs,
    particulars: { Account: username },
    step: { advice, path: '/alerts' },
  };
}
