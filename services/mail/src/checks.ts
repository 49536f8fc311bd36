import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import type { MailContext } from './context.ts';
import { verifySmtp } from './delivery/smtp.ts';

async function checkMail({ settings, mail: { smtp } }: MailContext): Promise<SetUpCheck> {
  const { ok, off, problem } = checkOf('Mail');
  if (!smtp) return off(`Emails are written to files in ${settings.dataDir}, and reach nobody.`, 'Set SMTP_URL.');
  const failure = await verifySmtp(smtp);
  if (!failure) return ok(`${smtp.host} accepts this server. No email was sent.`);
  return problem(`${failure}.`, 'Check SMTP_URL. Emails wait for up to five days.');
}

export function addChecks(context: MailContext): void {
  context.check(() => checkMail(context));
}
