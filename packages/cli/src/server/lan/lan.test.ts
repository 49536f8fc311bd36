import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import tls from 'node:tls';
import { openSecrets } from '@holdfast/service-kit';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openAuthority } from './authority.ts';
import { openLan } from './index.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const SERVER_AUTH = '1.3.6.1.5.5.7.3.1';
let folder;

beforeEach(() => void (folder = tempFolder()));
afterEach(() => {
  vi.useRealTimers();
  removeFolder(folder);
});

const open = (env) => openLan({ HOLDFAST_SECRETS_DIR: folder, ...env });
const identityOf = ({ env, https }) => [env.PUBLIC_URL, https.authority.certificate.fingerprint256];

/** What a device that trusts only the authority is shown. */
async function leafOf({ context, certificate }, servername) {
  const server = net.createServer((raw) =>
    new tls.TLSSocket(raw, { isServer: true, secureContext: context() }).resume(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const socket = tls.connect({ host: '127.0.0.1', port: server.address().port, servername, ca: `${certificate}` });
  try {
    await once(socket, 'secureConnect');
    return socket.getPeerX509Certificate();
  } finally {
    socket.destroy();
    server.close();
  }
}

it('keeps its name and its authority, in files that only their owner can read', async () => {
  const first = identityOf(await open());
  expect(first[0]).toMatch(/^https:\/\/holdfast-[a-z]{4}\.local:3443$/);
  expect(identityOf(await open())).toEqual(first);
  const modes = fs.readdirSync(folder).map((name) => [name, fs.statSync(path.join(folder, name)).mode & 0o777]);
  expect(Object.fromEntries(modes)).toEqual({ 'lan-authority': 0o600, 'lan-name': 0o600 });

  fs.rmSync(path.join(folder, 'lan-authority'));
  const [url, fingerprint] = identityOf(await open());
  expect([url, fingerprint === first[1]]).toEqual([first[0], false]);
});

it('leaves HOST alone, so that metrics stay on this computer', async () => {
  const { env, https } = await open();
  expect([env.HOST, https.address.host]).toEqual([undefined, '0.0.0.0']);
});

it('takes a chosen name and port, and then refuses another name', async () => {
  const { env, https } = await open({ PUBLIC_URL: 'https://vault.local:8443' });
  expect([env.PUBLIC_URL, https.address.port]).toEqual(['https://vault.local:8443', 8443]);
  await expect(open({ PUBLIC_URL: 'https://other.local' })).rejects.toThrow('Devices know this server as vault.local');
});

it.each([
  [{ PUBLIC_URL: 'https://vault.example.com' }, 'PUBLIC_URL must be like'],
  [{ PUBLIC_URL: 'http://vault.local' }, 'PUBLIC_URL must be like'],
  [{ PUBLIC_URL: 'https://my.vault.local' }, 'PUBLIC_URL must be like'],
  [{ HOST: '127.0.0.1' }, 'HOST must be'],
  [{ HOLDFAST_TLS_CERT_FILE: 'a', HOLDFAST_TLS_KEY_FILE: 'b' }, 'makes its own certificate'],
])('refuses %o, and stores nothing', async (env, message) => {
  await expect(open(env)).rejects.toThrow(message);
  expect(fs.readdirSync(folder)).toEqual([]);
});

it('never replaces a damaged authority', async () => {
  await open();
  const file = path.join(folder, 'lan-authority');
  fs.truncateSync(file, 1000);
  await expect(open()).rejects.toThrow('lan-authority is damaged');
  expect(fs.statSync(file).size).toBe(1000);
});

it('serves a certificate that meets Apple’s and Android’s rules', async () => {
  const leaf = await leafOf(await openAuthority(openSecrets(folder), 'vault.local'), 'vault.local');
  expect(leaf).toMatchObject({ subjectAltName: 'DNS:vault.local', keyUsage: [SERVER_AUTH], ca: false });
  expect(leaf.publicKey.asymmetricKeyDetails.namedCurve).toBe('prime256v1');
  expect(Math.round((Date.parse(leaf.validTo) - Date.parse(leaf.validFrom)) / DAY_MS)).toBe(91);
});

it.each([
  ['after a month', -31],
  ['once a slow clock is put right', -200],
  ['once a fast clock is put right', 200],
])('renews the certificate %s', async (_, days) => {
  await openAuthority(openSecrets(folder), 'vault.local');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY_MS });
  const authority = await openAuthority(openSecrets(folder), 'vault.local');
  const before = authority.context();
  await authority.renewIfDue();
  expect(authority.context()).toBe(before);

  vi.useRealTimers();
  await authority.renewIfDue();
  const { validTo } = await leafOf(authority, 'vault.local');
  expect(Math.round((Date.parse(validTo) - Date.now()) / DAY_MS)).toBe(90);
});
