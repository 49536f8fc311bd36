import type { MonitoredType } from '@holdfast/contracts';

export const MONITORED_NOUNS: Record<MonitoredType, { one: string; many: string }> = {
  email: { one: 'email address', many: 'email addresses' },
  username: { one: 'username', many: 'usernames' },
  phone: { one: 'phone number', many: 'phone numbers' },
};

/** The `reason` of a breach check that the operator has not allowed. */
export const UNAPPROVED_REASONS = {
  waiting:
    'Waiting for this server’s operator to approve the look-up, since Holdfast cannot confirm here that this is yours.',
  refused: 'This server’s operator has refused the look-up. If this is yours, contact support.',
};
