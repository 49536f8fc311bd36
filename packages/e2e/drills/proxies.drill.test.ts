/** Runs the manual's recipes as they are written, between a client and a server in network namespaces. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import path from 'node:path';
import { Readable } from 'node:stream';
import { BYTES_TYPE, deviceRoutes, SCAN_LIMITS } from '@holdfast/contracts';
import { newDataDir, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { register } from '@holdfast/vault-core';
import { profileOn } from '@holdfast/vault-core/testing';
import { expect as baseExpect } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { uploadFromMemory } from '../support/antivirus.ts';
import { startClamd } from '../support/clamd.ts';
import { invitationIn, openDevice, PASSWORD } from '../support/client.ts';
import { HOLDFAST } from '../support/home-network.ts';
import { join, startNetwork } from '../support/namespaces.ts';
import { makeCertificate } from '../support/openssl.ts';
import { ROOT } from '../support/stack.ts';

const NAME = 'vault.example.com';
const MANUAL = fs.readFileSync(path.join(ROOT, 'docs/operator/https.md'), 'utf8');
const recipe = (language) => new RegExp(`\`\`\`${language}\n([^]+?)\`\`\``).exec(MANUAL)[1];

let folder, dataDir, network, clamd, holdfast;
const inFolder = (name) => path.join(folder, name);

async function startHoldfast(more) {
  await holdfast?.stop();
  const env = { HOLDFAST_DATA_DIR: dataDir, HOLDFAST_OFFLINE: '1', HOLDFAST_CLAMD: clamd.socket };
  holdfast = await network.hosts.server.start([...HOLDFAST, 'start'], {
    ...env,
    PUBLIC_URL: `https://${NAME}`,
    ...more,
  });
  await holdfast.waitFor(/is running at/);
}

/** Each resolves to the proxy's process, and the file of the certificate that vouches for it. */
const WAYS = {
  async Caddy() {
    // Let's Encrypt is out of reach, so Caddy's own authority stands in.
    fs.writeFileSync(inFolder('Caddyfile'), `{\nlocal_certs\nskip_install_trust\n}\n${recipe('caddyfile')}`);
    const command = [requireProgram('caddy', 'caddy'), 'run', '--config', inFolder('Caddyfile')];
    const proxy = await network.hosts.server.start(command, { HOME: folder });
    await proxy.waitFor(/certificate obtained successfully/);
    return [proxy, inFolder('.local/share/caddy/pki/authorities/local/root.crt')];
  },
  async nginx() {
    const { cert } = makeCertificate(folder, `DNS:${NAME}`);
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const site = recipe('nginx').replaceAll(`/etc/letsencrypt/live/${NAME}`, folder);
    const frame = `daemon off; master_process off; user root; pid nginx.pid; error_log stderr; events {}`;
    fs.writeFileSync(inFolder('nginx.conf'), `${frame} http { access_log off; ${scratch.join(' ')}\n${site} }`);
    const nginx = requireProgram('nginx', 'nginx', ['/usr/sbin']);
    return [await network.hosts.server.start([nginx, '-e', 'stderr', '-p', folder, '-c', 'nginx.conf']), cert];
  },
  async 'the gateway itself'() {
    const { cert, key } = makeCertificate(folder, `DNS:${NAME}`);
    await startHoldfast({ HOLDFAST_TLS_CERT_FILE: cert, HOLDFAST_TLS_KEY_FILE: key });
    return [undefined, cert];
  },
};

beforeAll(async () => {
  [folder, dataDir, clamd] = [tempFolder(), newDataDir(), await startClamd()];
  network = await startNetwork({ server: { prefix: '192.168.7' }, client: { prefix: '192.168.8' } });
  const relay = `net.createServer((near) => (${join})(near, net.connect(443, '${network.hosts.server.address}')))
    .listen(process.argv[1], () => console.log('relaying'))`;
  await (await network.hosts.client.start([process.execPath, '-e', relay, inFolder('way-in')])).waitFor(/relaying/);
  await startHoldfast();
});

afterAll(async () => {
  await Promise.all([network?.remove(), clamd?.remove()]);
  for (const each of [folder, dataDir]) removeFolder(each);
});

describe.each(Object.keys(WAYS))('through %s', (way) => {
  let proxy, trusted, device;

  /** From the client's namespace. It claims to be elsewhere, which must not be believed. */
  function send(url, { method, headers }) {
    return https.request({
      ...{ socketPath: inFolder('way-in'), servername: NAME, ca: fs.readFileSync(trusted), agent: false },
      ...{ method, path: url, headers: { ...headers, host: NAME, 'x-forwarded-for': '203.0.113.9' } },
    });
  }

  async function reach(url, init = {}) {
    const body = init.body && Buffer.from(await new Response(init.body).arrayBuffer());
    const [answer] = await once(send(url, init).end(body), 'response');
    const headers = Object.entries(answer.headers).map(([name, value]) => [name, String(value)]);
    return new Response(Readable.toWeb(answer), { status: answer.statusCode, headers });
  }

  function signUp(invitation) {
    const profile = profileOn(reach);
    const account = { username: crypto.randomUUID(), password: PASSWORD, subscriptionPlan: 'complete', invitation };
    return register(profile.api, profile.device, account).then((unlocked) => openDevice(profile, unlocked));
  }

  beforeAll(async () => {
    [proxy, trusted] = await WAYS[way]();
    await baseExpect.poll(() => reach('/readyz').then(({ status }) => status, String), { timeout: 30_000 }).toBe(200);
    const printed = await network.hosts.server.run('env', `HOLDFAST_DATA_DIR=${dataDir}`, ...HOLDFAST, 'invite');
    expect(printed).toContain(`https://${NAME}/auth#invite=`);
    device = await signUp(invitationIn(printed));
  });
  afterAll(() => proxy?.stop());

  it('a sign-up needs an invitation', async () => {
    await expect(signUp()).rejects.toMatchObject({ code: 'invitation-required' });
  });

  it('the server knows the client’s address', async () => {
    const listed = await device.profile.api(deviceRoutes.listDevices, {});
    expect(listed).toMatchObject([{ lastAddress: network.hosts.client.address }]);
  });

  it('an event arrives while its stream is open', async () => {
    const { body } = await device.profile.fetch('/api/events');
    await device.add('Bank');
    await device.sync();
    let text = '';
    for await (const part of body.pipeThrough(new TextDecoderStream()))
      if ((text += part).includes('vault.changed')) break;
    expect(text).toContain('vault.changed');
  });

  it('the largest upload passes', async () => {
    const { words } = await uploadFromMemory(device.profile.api, { 'large.bin': randomBytes(SCAN_LIMITS.fileBytes) });
    expect(words).toEqual({ 'large.bin': 'clean' });
  });

  it('an upload reaches the server before it has ended', async () => {
    const headers = { 'content-type': BYTES_TYPE, 'content-length': SCAN_LIMITS.fileBytes };
    const upload = send(`/api/antivirus/scans/${crypto.randomUUID()}/files`, { method: 'POST', headers });
    upload.write(Buffer.alloc(16 * 1024));
    const [{ statusCode }] = await once(upload, 'response');
    upload.on('error', () => undefined).destroy();
    expect(statusCode).toBe(401);
  });

  if (way !== 'the gateway itself') return;
  it('a renewal is served with no restart', async () => {
    makeCertificate(folder, `DNS:${NAME}`);
    await holdfast.waitFor(/Serving a renewed certificate/);
    expect((await reach('/readyz')).status).toBe(200);
  });
});
