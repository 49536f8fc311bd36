import { isIP } from 'node:net';
import os from 'node:os';
import { countSetting, type Environment, readSettings } from '@holdfast/service-kit';
import type { SMTPTransportOptions } from 'nodemailer';
import * as z from 'zod';
import type { NamedAddress } from './tables.ts';

const isLoopback = (host: string) =>
  ['localhost', '::1'].includes(host) || (isIP(host) === 4 && host.startsWith('127.'));

// Unlike the rule for users' addresses, this one allows `root@localhost`.
const isAddress = (text: string) => z.regexes.html5Email.test(text);

/** Read here and not by Nodemailer, whose own addresses can turn on any option, even one that logs the password. */
function parseSmtpUrl(text: string): SMTPTransportOptions | undefined {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    const secure = protocol === 'smtps:';
    const isTlsOff = protocol === 'smtp:' && search === '?tls=off';
    if (!(secure || protocol === 'smtp:') || !hostname || pathname.length > 1 || hash || (search && !isTlsOff)) return;
    const host = hostname.replace(/^\[|\]$/g, '');
    const isPlain = !secure && (isTlsOff || isLoopback(host));
    return {
      host,
      port: Number(port || (secure ? 465 : 587)),
      secure,
      ignoreTLS: isPlain,
      // Otherwise anyone on the path could strip STARTTLS, and read the password and the emails.
      requireTLS: !secure && !isPlain,
      ...(username && { auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) } }),
    };
  } catch {
    return undefined;
  }
}

function parseSender(text: string): NamedAddress | undefined {
  const [, name = 'Holdfast', address = text] = /^"?([^\p{Cc}<>]*?)"?\s*<(.*)>$/u.exec(text) ?? [];
  return isAddress(address) ? { name, address } : undefined;
}

function parsedBy<Value>(parse: (text: string) => Value | undefined, expected: string) {
  return z
    .string()
    .transform(parse)
    .refine((value) => value !== undefined, expected)
    .optional();
}

const schema = z.object({
  SMTP_URL: parsedBy(
    parseSmtpUrl,
    'an address such as smtp://user:password@host:587 or smtps://host, with any symbols in the password percent-encoded',
  ),
  HOLDFAST_MAIL_FROM: parsedBy(parseSender, 'one email address, such as Holdfast <vault@example.com>'),
  HOLDFAST_SUPPORT_EMAIL: z.string().refine(isAddress, 'one email address, such as help@example.com').optional(),
  HOLDFAST_MAIL_DIGEST_SECONDS: countSetting(1, 86_400).default(600),
});

function defaultSender(publicUrl: string): NamedAddress {
  const { hostname } = new URL(publicUrl);
  const address = `holdfast@${hostname}`;
  return { name: 'Holdfast', address: isAddress(address) && !isIP(hostname) ? address : 'holdfast@localhost' };
}

/** The name in EHLO. Nodemailer's own choice in a container is `[127.0.0.1]`, which relays refuse, as they do `localhost`. */
function greetingName(publicUrl: string, { address }: NamedAddress): string {
  const isDomain = (host: string) => host.includes('.') && !isIP(host) && !host.endsWith('.localhost');
  return [new URL(publicUrl).hostname, address.slice(address.indexOf('@') + 1)].find(isDomain) ?? os.hostname();
}

export function readMailSettings(env: Environment, publicUrl: string) {
  const settings = readSettings(schema, env);
  const from = settings.HOLDFAST_MAIL_FROM ?? defaultSender(publicUrl);
  return {
    smtp: settings.SMTP_URL && { ...settings.SMTP_URL, name: greetingName(publicUrl, from) },
    from,
    supportEmail: settings.HOLDFAST_SUPPORT_EMAIL ?? null,
    digestSeconds: settings.HOLDFAST_MAIL_DIGEST_SECONDS,
  };
}

export type MailSettings = ReturnType<typeof readMailSettings>;
