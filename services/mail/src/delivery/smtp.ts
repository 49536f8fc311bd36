import { createTransport, type NodemailerError, type SMTPTransportOptions } from 'nodemailer';
import type { NamedAddress } from '../tables.ts';
import { compose, type QueuedEmail } from './compose.ts';

export const SEND_TIMEOUT_SECONDS = 45;

/** Answers that ask for a sign-in or for TLS. They come in reply to a recipient, but are the operator's to fix. */
const CONFIGURATION_CODES = [530, 534, 535, 538];
/** The same goes for a refused relay or sender, and for a used-up quota. */
const CONFIGURATION_STATUS = / 5\.(7\.\d+|1\.[78]|5\.2|4\.5)$/;

const transportTo = (server: SMTPTransportOptions) =>
  createTransport({
    ...server,
    dnsTimeout: 5000,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });

/** Connects and signs in. Resolves to the cause, if that fails. */
export const verifySmtp = (server: SMTPTransportOptions): Promise<string | undefined> =>
  transportTo(server)
    .verify()
    .then(
      () => undefined,
      (error: unknown) => classifyFailure(error).cause,
    );

/** Connects for each email, and never before. */
export function smtpDelivery(server: SMTPTransportOptions, from: NamedAddress) {
  const transport = transportTo(server);
  return async (email: QueuedEmail): Promise<void> => {
    await transport.sendMail({ ...compose(email, from), signal: AbortSignal.timeout(SEND_TIMEOUT_SECONDS * 1000) });
  };
}

/** Keeps only the codes of a server's answer: its words may repeat the password or the recipient. */
export function classifyFailure(error: unknown): { cause: string; isPermanent: boolean } {
  const { message, command = '', response, responseCode = 0, permanent = false } = error as NodemailerError;
  if (!response) return { cause: message, isPermanent: false };
  const codes = /^\d{3}(?:[ -]\d\.\d+\.\d+)?/.exec(response)?.[0] ?? 'something that is not SMTP';
  return {
    cause: `The mail server answered ${command} with ${codes}`,
    isPermanent:
      permanent &&
      ['RCPT TO', 'DATA'].includes(command) &&
      !CONFIGURATION_CODES.includes(responseCode) &&
      !CONFIGURATION_STATUS.test(codes.replace('-', ' ')),
  };
}
