/** The gateway's own HTTPS. It is tested here, since this package can make certificates. */
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import tls from 'node:tls';
import { openHttps, readGatewaySettings, serveHttps } from '@holdfast/gateway';
import { closeApp, createApp, createLog, listen } from '@holdfast/service-kit';
import { freePort, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createAuthority, issueLeaf } from './lan/certificates.ts';

const NAME = 'vault.test';
const PUBLIC_URL = `https://${NAME}`;
const authority = await createAuthority(NAME);
const [first, second] = [await issueLeaf(authority, NAME), await issueLeaf(authority, NAME)];
const serialOf = ({ cert }) => new X509Certificate(cert).serialNumber;

/** As certbot keeps them: each renewal is new files, and the links move. */
function liveFolder(pair) {
  const folder = tempFolder();
  onTestFinished(() => removeFolder(folder));
  function renew(parts) {
    for (const [part, pem] of Object.entries(parts)) {
      const [file, link] = [path.join(folder, crypto.randomUUID()), path.join(folder, `${part}.pem`)];
      fs.rmSync(link, { force: true });
      if (pem !== null) fs.writeFileSync(file, pem);
      fs.symlinkSync(file, link);
    }
  }
  renew(pair);
  const [HOLDFAST_TLS_CERT_FILE, HOLDFAST_TLS_KEY_FILE] = ['cert.pem', 'key.pem'].map((name) => `${folder}/${name}`);
  return { renew, env: { HOLDFAST_TLS_CERT_FILE, HOLDFAST_TLS_KEY_FILE } };
}

async function startServer() {
  const [{ renew, env }, port, plainPort, lines] = [liveFolder(first), await freePort(), await freePort(), []];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
  const own = await openHttps({ ...env, HOST: '127.0.0.1', HOLDFAST_HTTPS_PORT: String(port) }, PUBLIC_URL);
  const app = createApp(log, async () => true);
  serveHttps(app, own, PUBLIC_URL, log);
  app.get('/*', () => 'page');
  await listen(app, { host: '127.0.0.1', port: plainPort });
  onTestFinished(() => closeApp(app, 0));
  const trusting = { host: '127.0.0.1', port, servername: NAME, ca: authority.root };
  async function serial() {
    const [response] = await once(https.get({ ...trusting, agent: false }), 'response');
    const { serialNumber } = response.socket.getPeerCertificate();
    expect(await text(response)).toBe('page');
    return serialNumber;
  }
  return { app, own, renew, lines, trusting, plainPort, serial, refresh: () => own.refresh(log) };
}

const leafEnd = second.cert.indexOf('-----BEGIN', 1);
const FAULTS = [
  ['a missing file', { cert: null }, /Cannot read .*cert.pem \(ENOENT\). Check HOLDFAST_TLS_CERT_FILE/],
  ['an empty file', { cert: '' }, /cert.pem is not a whole certificate chain/],
  ['half a certificate', { cert: second.cert.slice(0, 300) }, /not a whole certificate chain/],
  ['half a chain', { cert: second.cert.slice(0, leafEnd + 300) }, /not a whole certificate chain/],
  ['a chain cut inside a marker', { cert: second.cert.slice(0, leafEnd + 7) }, /not a whole certificate chain/],
  ['half a key', { key: second.key.slice(0, 100) }, /key.pem is not a private key/],
  ['another certificate’s key', { key: first.key }, /key.pem is not the key of .*cert.pem/],
  ['an expired certificate', await issueLeaf(authority, NAME, -0.5), /cert.pem expired on/],
  ['another name', await issueLeaf(authority, 'other.test'), /is for DNS:other.test, but PUBLIC_URL names vault.test/],
];

describe.each(FAULTS)('%s', (_, parts, reason) => {
  it('stops start-up', async () => {
    await expect(openHttps(liveFolder({ ...second, ...parts }).env, PUBLIC_URL)).rejects.toThrow(reason);
  });

  it('leaves the pair in use, and is logged once, until it is mended', async () => {
    const { renew, refresh, serial, lines, own } = await startServer();
    renew({ ...second, ...parts });
    await refresh();
    await refresh();
    expect(await serial()).toBe(serialOf(first));
    expect(lines).toMatchObject([{ msg: 'Keeping the certificate in use', reason: expect.stringMatching(reason) }]);
    expect(JSON.stringify(own.check())).toMatch(reason);

    renew(second);
    await refresh();
    expect(await serial()).toBe(serialOf(second));
    expect(own.check().state).toBe('ok');
  });
});

it.each([
  [{ HOLDFAST_TLS_CERT_FILE: 'cert.pem' }, PUBLIC_URL, 'Set both'],
  [{ HOLDFAST_TLS_CERT_FILE: 'cert.pem', HOLDFAST_TLS_KEY_FILE: first.key }, PUBLIC_URL, 'paths of files, not their'],
  [{ HOLDFAST_TLS_CERT_FILE: 'cert.pem', HOLDFAST_TLS_KEY_FILE: 'key.pem' }, 'http://localhost', 'set PUBLIC_URL'],
  [{ HOLDFAST_HTTPS_PORT: '8443' }, PUBLIC_URL, 'HOLDFAST_HTTPS_PORT needs'],
])('refuses settings that do not fit (case %#)', async (env, publicUrl, message) => {
  await expect(openHttps(env, publicUrl)).rejects.toThrow(message);
});

it('warns of a certificate that is about to expire', async () => {
  const own = await openHttps(liveFolder(await issueLeaf(authority, NAME, 0.1)).env, PUBLIC_URL);
  expect(own.check().state).toBe('problem');
});

it('believes no forwarded address, since no proxy stands in front', () => {
  expect(readGatewaySettings({ PUBLIC_URL }, 3000, true, true).trustedProxies).toBe(false);
});

it('counts a connection before its handshake, outlives one that is not TLS, and closes them on a stop', async () => {
  const { app, trusting, serial } = await startServer();
  const silent = net.connect(trusting.port, '127.0.0.1').resume();
  await once(app.server, 'connection');
  await expect(fetch(`http://127.0.0.1:${trusting.port}`)).rejects.toThrow();
  expect(await serial()).toBe(serialOf(first));
  await Promise.all([once(silent, 'close'), closeApp(app, 0)]);
});

it('refuses to renegotiate', async () => {
  const socket = tls.connect({ ...(await startServer()).trusting, maxVersion: 'TLSv1.2' }).resume();
  await once(socket, 'secureConnect');
  const outcome = await new Promise((resolve) => socket.on('error', resolve).renegotiate({}, resolve));
  socket.destroy();
  expect(outcome?.message).toMatch(/no renegotiation/);
});

it('serves plain HTTP at localhost, and shows others the way without taking a request', async () => {
  const { app, plainPort } = await startServer();
  const plain = async (host) => {
    const request = http.get({ host: '127.0.0.1', port: plainPort, path: '/vault', headers: { host }, agent: false });
    const [{ statusCode, headers }] = await once(request, 'response');
    return headers.location ?? statusCode;
  };
  expect([await plain('localhost'), await plain(NAME)]).toEqual([200, `${PUBLIC_URL}/vault`]);

  const fromAfar = (url, method) => app.inject({ url, method, remoteAddress: '192.0.2.7' });
  expect((await fromAfar('/vault')).headers.location).toBe(`${PUBLIC_URL}/vault`);
  expect((await fromAfar('/healthz')).statusCode).toBe(200);
  for (const refused of [await fromAfar('/api/session'), await fromAfar('/vault', 'POST')])
    expect(refused.json().message).toBe(`This server takes requests only over HTTPS, at ${PUBLIC_URL}.`);
});
