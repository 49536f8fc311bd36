import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { freePort } from '@holdfast/service-kit/testing';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

const refusal = (answer) => Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) });

/** The link in an email that asks for a confirmation. */
export const linkIn = ({ text }) => new URL(/^http\S+#\S+$/m.exec(text)[0]);

/**
 * A real SMTP server on loopback, which keeps its port and its emails while it is down. An email is what `mailparser`
 * makes of it, with its `raw` text and the envelope's `recipients`. Given `login`, the server demands it.
 * `tls` holds its `key` and `cert`, and `secure` for TLS from the start. Without it, STARTTLS is not offered.
 */
export async function startSmtpServer({ login, tls } = {}) {
  const port = await freePort();
  const credentials = login ? `${encodeURIComponent(login.user)}:${encodeURIComponent(login.password)}@` : '';
  let server;

  const smtp = {
    url: `smtp://${credentials}127.0.0.1:${port}`,
    port,
    /** A change holds from the next `comeBack`. */
    tls,
    /** Each time a password arrived: the client's name in EHLO, and whether the connection was encrypted. */
    signIns: [],
    emails: [],
    connections: 0,
    /** Replace it to refuse a step with an answer such as `550 5.1.1 No such user`. `DATA` is given the email. */
    refuse: { AUTH: () => undefined, RCPT: () => undefined, DATA: () => undefined },
    emailsTo: (address) => smtp.emails.filter(({ recipients }) => recipients.includes(address)),
    async comeBack() {
      server ??= await listen();
    },
    async goDown() {
      const closing = server;
      server = undefined;
      if (closing) await new Promise((resolve) => closing.close(resolve));
    },
    close: () => smtp.goDown(),
  };

  function answer(step, value) {
    const text = smtp.refuse[step](value);
    return text ? refusal(text) : null;
  }

  async function receive(stream, { rcptTo }) {
    const raw = await buffer(stream);
    const email = { ...(await simpleParser(raw)), raw: String(raw), recipients: rcptTo.map(({ address }) => address) };
    const error = answer('DATA', email);
    if (error) throw error;
    smtp.emails.push(email);
  }

  async function listen() {
    const listening = new SMTPServer({
      ...(smtp.tls ?? { disabledCommands: ['STARTTLS'] }),
      disableReverseLookup: true,
      allowInsecureAuth: true,
      authOptional: !login,
      closeTimeout: 100,
      onConnect(_, done) {
        smtp.connections++;
        done();
      },
      onAuth({ username, password }, { hostNameAppearsAs, secure }, done) {
        smtp.signIns.push({ name: hostNameAppearsAs, secure });
        const isRight = username === login?.user && password === login?.password;
        done(isRight ? answer('AUTH', password) : refusal('535 5.7.8 Wrong password'), { user: username });
      },
      onRcptTo: ({ address }, _, done) => done(answer('RCPT', address)),
      onData: (stream, { envelope }, done) => receive(stream, envelope).then(() => done(), done),
    });
    // A client that is killed resets its connection, which is no fault of the server's.
    listening.on('error', () => undefined);
    await once(listening.listen(port, '127.0.0.1'), 'listening');
    return listening;
  }

  await smtp.comeBack();
  return smtp;
}
