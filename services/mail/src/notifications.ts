import { mailRoutes, type Notifications } from '@holdfast/contracts';
import type { AlertKind } from '@holdfast/security-core';
import type { Kysely } from 'kysely';
import { findAccount } from './accounts.ts';
import { queueOwnerEmail } from './owner-emails.ts';
import { emailsOffEmail } from './security-emails.ts';
import type { MailContext, MailTables } from './tables.ts';

const ALL_ON: Notifications = { emailNotifications: true, securityAlerts: true, dataBreachNotifications: true };

export async function readNotifications(db: Kysely<MailTables>, userId: string): Promise<Notifications> {
  const chosen = await db
    .selectFrom('notifications')
    .select([
      'email_notifications as emailNotifications',
      'security_alerts as securityAlerts',
      'data_breach_notifications as dataBreachNotifications',
    ])
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return chosen ?? ALL_ON;
}

export function wants(chosen: Notifications, topic: NonNullable<AlertKind['emailSetting']>): boolean {
  return chosen.emailNotifications && (topic === 'breach' ? chosen.dataBreachNotifications : chosen.securityAlerts);
}

/** By the toggles as they were then, since an event may wait while an intruder turns them off. */
export async function wantedSecurityEmailAt(db: Kysely<MailTables>, userId: string, at: string): Promise<boolean> {
  if (wants(await readNotifications(db, userId), 'security')) return true;
  const off = await db
    .selectFrom('notifications')
    .select('security_off_at')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return Date.parse(at) <= (off?.security_off_at?.getTime() ?? 0);
}

export function serveNotifications({ route, db, commit, settings }: MailContext): void {
  route(mailRoutes.getNotifications, ({ caller }) => readNotifications(db, caller.userId));

  route(mailRoutes.setNotifications, ({ caller: { userId }, body, address }) =>
    commit(async (trx) => {
      const before = await readNotifications(trx, userId);
      const turnsOff = wants(before, 'security') && !wants(body, 'security');
      const values = {
        ...(turnsOff && { security_off_at: new Date() }),
        email_notifications: body.emailNotifications,
        security_alerts: body.securityAlerts,
        data_breach_notifications: body.dataBreachNotifications,
      };
      await trx
        .insertInto('notifications')
        .values({ user_id: userId, ...values })
        .onConflict((conflict) => conflict.column('user_id').doUpdateSet(values))
        .execute();
      // Otherwise an intruder's first step would be to silence the emails that give intruders away.
      if (turnsOff) {
        const { username, email } = (await findAccount(trx, userId)) ?? {};
        if (username && email) {
          await queueOwnerEmail(trx, emailsOffEmail({ userId, username, email, address }), settings.publicUrl);
        }
      }
      return body;
    }),
  );
}
