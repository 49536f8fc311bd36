import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import type { MailSettings } from './settings.ts';
import type { MailContext } from './tables.ts';
import { verifySmtp } from './queue/smtp.ts';

export async function checkMail({ settings }: MailContext, { smtp }: MailSettings): Promise<SetUpCheck> {
  const { ok, off, problem } = checkOf('Mail');
  if (!smtp) return off(`Emails are written to files in ${settings.dataDir}, and reach nobody.`, 'Set SMTP_URL.');
  const failure = await verifySmtp(smtp);
  if (!failure) return ok(`${smtp.host} accepts this server. No email was sent.`);
  return problem(`${failure}.`, 'Check SMTP_URL. Emails wait for up to five days.');
}
