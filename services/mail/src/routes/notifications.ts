import { mailRoutes } from '@holdfast/contracts';
import { findAccount } from '../accounts/accounts.ts';
import type { MailContext } from '../context.ts';
import { queueOwnerEmail } from '../notifications/owner-emails.ts';
import { isEnabled, readNotifications } from '../notifications/preferences.ts';
import { securityEmailsOffNotice } from '../notifications/security-emails.ts';

export function addNotificationRoutes({ route, db, commit, settings }: MailContext): void {
  route(mailRoutes.getNotifications, ({ caller }) => readNotifications(db, caller.userId));

  route(mailRoutes.setNotifications, ({ caller: { userId }, body, address }) =>
    commit(async (trx) => {
      const before = await readNotifications(trx, userId);
      const turnsOff = isEnabled(before, 'security') && !isEnabled(body, 'security');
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
          await queueOwnerEmail(trx, securityEmailsOffNotice({ userId, username, email, address }), settings.publicUrl);
        }
      }
      return body;
    }),
  );
}
