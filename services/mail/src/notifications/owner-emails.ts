import { isIP } from 'node:net';
import type { Transaction } from 'kysely';
import { queueEmail } from '../delivery/queue-email.ts';
import type { MailTables } from '../tables.ts';
import { labelledLines, formatTime } from '../delivery/text.ts';

export interface NextStep {
  advice: string;
  path: string;
}

/** An email about an account, to its address: what happened, and one next step. */
export interface OwnerEmail {
  id: string;
  userId: string;
  kind: string;
  to: string;
  /** The subject, the paragraphs and the step are Holdfast's own words. */
  subject: string;
  paragraphs: string[];
  step: NextStep;
  at?: Date;
  ipAddress?: string | null;
  /** Labelled text that a user may have chosen, which only a verified address is sent. */
  userText: Record<string, string | null>;
}

/** A proxy that passes on a forged header would let its sender put any text here. */
const plainIpAddress = (text?: string | null) =>
  text && isIP(text.replace(/\/64$/, '')) && !text.includes('%') ? text : null;

function emailText(email: OwnerEmail, isVerified: boolean, publicUrl: string): string {
  const { paragraphs, step, at, ipAddress, userText } = email;
  const facts = labelledLines({
    ...(isVerified && userText),
    When: at && formatTime(at),
    'IP address': plainIpAddress(ipAddress),
  });
  const footer = [
    'Holdfast never asks for your master password or recovery key by email.',
    ...(isVerified
      ? []
      : [
          'If this is not your account, someone gave your address, and you need do nothing.',
          'If it is, verify this address in Settings, and emails will name the account and the device.',
        ]),
    `Choose which emails you get: ${publicUrl}/settings`,
  ];
  return [...paragraphs, facts, `${step.advice}\n${publicUrl}${step.path}`, footer.join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

/** Nothing is sent to an address that is waiting to be verified. */
export async function queueOwnerEmail(
  trx: Transaction<MailTables>,
  email: OwnerEmail,
  publicUrl: string,
): Promise<void> {
  const { id, userId, kind, to, subject } = email;
  const known = await trx
    .selectFrom('addresses')
    .select('standing')
    .where('user_id', '=', userId)
    .where('address', '=', to)
    .executeTakeFirst();
  if (!known || known.standing === 'unverified') return;
  const text = emailText(email, known.standing === 'verified', publicUrl);
  await queueEmail(trx, { id, userId, kind, recipient: { is: known.standing }, to, subject, text });
}
