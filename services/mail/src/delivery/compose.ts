import type { SendMailOptions } from 'nodemailer';
import type { EmailContent, NamedAddress } from '../tables.ts';
import { oneLine } from './text.ts';

export interface EmailRef {
  id: string;
  user_id: string | null;
}

export interface QueuedEmail extends EmailRef {
  content: EmailContent;
  created_at: Date;
}

/** `=?` opens an encoded word, which the reader's program would decode into anything, even a line break. */
const safeHeader = (text: string) => oneLine(text).replaceAll('=?', '= ?');

/** The same on every attempt, so that an inbox can tell a repeat by its Message-ID. */
export function compose({ id, content, created_at }: QueuedEmail, from: NamedAddress): SendMailOptions {
  const { to, subject, text, replyTo } = content;
  return {
    from,
    // As objects, because a string would be read as a list of addresses.
    to: { name: '', address: to },
    replyTo: replyTo && { name: safeHeader(replyTo.name), address: replyTo.address },
    subject: safeHeader(subject),
    text: `${text.replace(/\r\n?/g, '\n')}\n`,
    date: created_at,
    messageId: `<${id}@${from.address.split('@').at(-1)}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    newline: 'windows',
  };
}
