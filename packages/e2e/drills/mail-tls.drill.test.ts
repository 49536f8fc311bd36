import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { mailRoutes } from '@holdfast/contracts';
import { removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newProfile } from '../support/client.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { startStack } from '../support/stack.ts';

const LOGIN = { user: 'holdfast', password: 'smtp-password-7f3a' };
// Loopback, in a spelling that the service takes for another computer, so that it requires STARTTLS.
const HOST = '::ffff:127.0.0.1';

const folder = tempFolder();
afterAll(() => removeFolder(folder));

function certificate(name, options = '') {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
    -keyout ${name}.key -out ${name}.pem -subj /CN=${name} ${options}`;
  execFileSync(requireProgram('openssl', 'openssl'), request.trim().split(/\s+/), { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'pem'].map((ending) => fs.readFileSync(path.join(folder, `${name}.${ending}`)));
  return { key, cert };
}

certificate('authority');
const SIGNED = '-CA authority.pem -CAkey authority.key -addext basicConstraints=CA:FALSE';
const good = certificate('good', `${SIGNED} -addext subjectAltName=IP:${HOST}`);
const misnamed = certificate('misnamed', `${SIGNED} -addext subjectAltName=DNS:other.example.test`);
const selfSigned = certificate('self-signed', `-addext subjectAltName=IP:${HOST}`);

describe.each([
  { way: 'STARTTLS', scheme: 'smtp', secure: false, withoutTls: /answered STARTTLS with 500/ },
  { way: 'TLS from the start', scheme: 'smtps', secure: true, withoutTls: /wrong version number/ },
])('mail by $way', { timeout: 120_000 }, ({ scheme, secure, withoutTls }) => {
  let smtp, stack;
  beforeAll(async () => {
    smtp = await startSmtpServer({ login: LOGIN });
    stack = await startStack('embedded', {
      SMTP_URL: `${scheme}://${LOGIN.user}:${LOGIN.password}@[${HOST}]:${smtp.port}`,
      NODE_EXTRA_CA_CERTS: path.join(folder, 'authority.pem'),
      PUBLIC_URL: 'https://vault.example.test',
      HOLDFAST_SUPPORT_EMAIL: 'help@example.test',
    });
    await newProfile(stack.url).api(mailRoutes.sendContactMessage, {
      body: { name: 'Ada', email: 'ada@example.test', subject: 'Help', message: 'It broke.' },
    });
  }, 120_000);
  afterAll(() => Promise.all([stack?.remove(), smtp?.close()]));

  async function checkWith(pair) {
    await smtp.goDown();
    smtp.tls = pair && { ...pair, secure };
    await smtp.comeBack();
    return JSON.parse((await stack.command('doctor', '--json')).output).find(({ name }) => name === 'Mail');
  }

  it.each([
    ['offers no TLS', undefined, withoutTls],
    ['signed its own certificate', selfSigned, /self.signed certificate/],
    ['has the certificate of another name', misnamed, /does not match certificate/],
  ])('gives no password or email to a server that %s', async (_, pair, cause) => {
    expect(await checkWith(pair)).toMatchObject({ state: 'problem', detail: expect.stringMatching(cause) });
    expect([smtp.signIns, smtp.emails]).toEqual([[], []]);
  });

  it('greets a trusted server with the public name, and delivers the email that waited', async () => {
    expect(stack.logs()).toContain('will be tried again');
    expect(await checkWith(good)).toMatchObject({ state: 'ok' });
    await expect.poll(() => smtp.emails, { timeout: 90_000 }).toMatchObject([{ subject: 'Holdfast contact: Help' }]);
    expect(smtp.signIns).toEqual(Array(2).fill({ name: 'vault.example.test', secure: true }));
    expect(stack.logs()).not.toContain(LOGIN.password);
  });
});
