import type { Notifications } from '@holdfast/contracts';
import type { AlertKind } from '@holdfast/security-core';
import type { Kysely } from 'kysely';
import type { MailTables } from '../tables.ts';

const ALL_ON: Notifications = { emailNotifications: true, securityAlerts: true, dataBreachNotifications: true };

export async function readNotifications(db: Kysely<MailTables>, userId: string): Promise<Notifications> {
  const preferences = await db
    .selectFrom('notifications')
    .select([
      'email_notifications as emailNotifications',
      'security_alerts as securityAlerts',
      'data_breach_notifications as dataBreachNotifications',
    ])
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return preferences ?? ALL_ON;
}

export function isEnabled(preferences: Notifications, topic: NonNullable<AlertKind['emailSetting']>): boolean {
  return (
    preferences.emailNotifications &&
    (topic === 'breach' ? preferences.dataBreachNotifications : preferences.securityAlerts)
  );
}

/** By the toggles as they were then, since an event may wait while an intruder turns them off. */
export async function wasSecurityEmailEnabledAt(db: Kysely<MailTables>, userId: string, at: string): Promise<boolean> {
  if (isEnabled(await readNotifications(db, userId), 'security')) return true;
  const off = await db
    .selectFrom('notifications')
    .select('security_off_at')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return Date.parse(at) <= (off?.security_off_at?.getTime() ?? 0);
}
