import { mailRoutes } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { recordAccount } from './accounts.ts';
import { checkMail } from './check.ts';
import { sendConfirmations } from './confirmations.ts';
import { serveContact } from './contact.ts';
import { gatherDigests, recordFindings } from './digests.ts';
import { forgetEmails } from './forget.ts';
import { serveMessages } from './messages.ts';
import mail from './migrations/0001-mail.ts';
import letters from './migrations/0002-letters.ts';
import addresses from './migrations/0003-addresses.ts';
import { serveNotifications, wantedSecurityEmailAt } from './notifications.ts';
import { queueOwnerEmail } from './owner-emails.ts';
import { openEmailFiles } from './queue/email-files.ts';
import { sendEmails } from './queue/send-emails.ts';
import { securityEmail } from './security-emails.ts';
import { readMailSettings } from './settings.ts';
import type { MailTables } from './tables.ts';
import { mailFiledLinks } from './verification/follow-address.ts';
import { serveVerification } from './verification/routes.ts';
import { linkSender } from './verification/send-link.ts';

export const mailService = defineService<MailTables>({
  name: 'mail',
  migrations: { '0001-mail': mail, '0002-letters': letters, '0003-addresses': addresses },
  async setUp(context) {
    const { route, db, commit, consume } = context;
    const { dataDir, publicUrl } = context.settings;
    const settings = readMailSettings(context.env, publicUrl);
    const files = openEmailFiles(dataDir, settings.from);
    const sendsEmail = settings.smtp !== undefined;
    const sendLink = linkSender(publicUrl, sendsEmail);

    // Before the first wait: an erasure may already be on its way, and must find its hook.
    forgetEmails(context, files);
    sendEmails(context, settings, files);
    gatherDigests(context, settings.digestSeconds);
    if (sendsEmail) mailFiledLinks(context, sendLink);

    await consume('accounts', 'account.changed', ({ data }) => commit((trx) => recordAccount(trx, sendLink, data)));
    await consume('findings', 'alerts.raised', (event) => recordFindings(db, event));
    await consume('security', 'account.security-event', async (event) => {
      const email = securityEmail(event);
      if (email && (await wantedSecurityEmailAt(db, event.data.userId, event.data.at))) {
        await commit((trx) => queueOwnerEmail(trx, email, publicUrl));
      }
    });

    await sendConfirmations(context, settings);

    route(mailRoutes.getMailStatus, async () => ({ sendsLetters: sendsEmail, supportEmail: settings.supportEmail }));
    serveVerification(context, sendLink);
    serveNotifications(context);
    serveContact(context, settings);
    serveMessages(context, files);
    context.check(() => checkMail(context, settings));
  },
});
