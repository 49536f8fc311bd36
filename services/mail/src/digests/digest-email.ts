import { randomUUID } from 'node:crypto';
import { bySeverity } from '@holdfast/contracts';
import { formatNumber, plural, pluralForm } from '@holdfast/humanize';
import type { AlertKind } from '@holdfast/security-core';
import type { OwnerEmail } from '../notifications/owner-emails.ts';

/** Made from counts and Holdfast's own words alone, so it has no way to name a vault item. */
export function digestEmail(
  { userId, username, email }: Record<'userId' | 'username' | 'email', string>,
  counts: ReadonlyMap<AlertKind, number>,
): OwnerEmail {
  const found = [...counts].sort(([a], [b]) => bySeverity(a.severity, b.severity));
  const total = found.reduce((sum, [, count]) => sum + count, 0);
  const hasBreach = found.some(([{ emailSetting }]) => emailSetting === 'breach');
  const news = plural(total, 'new security alert');
  const paragraphs = [
    `Your Holdfast account has ${news}.`,
    found
      .map(([{ title, many }, count]) => `- ${pluralForm(count, title, `${formatNumber(count)} ${many}`)}`)
      .join('\n'),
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
    userText: { Account: username },
    step: { advice, path: '/alerts' },
  };
}
