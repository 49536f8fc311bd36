import { once } from 'node:events';
import http from 'node:http';
import { accountRoutes, createApi, sessionRoutes, teamServiceRoutes } from '@holdfast/contracts';
import { freePort } from '@holdfast/service-kit/testing';
import { resume, signIn, wrapForResume } from '@holdfast/vault-core';
import { describe, expect, it } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, PASSWORD } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';

useCheapStretching();

const server = useServer();
const stateOf = async ({ api }) => (await api(sessionRoutes.getSession, {})).state;
const withCookie = (cookie) => Object.assign(newProfile(server.url), { cookie });

describe('a session', () => {
  it('resumes with the browser’s half, which is useless after a lock, even in the next session', async () => {
    const { profile, accountKey, user } = await newAccount(server.url);
    const half = await wrapForResume(profile.api, accountKey);
    expect((await resume(profile.api, half)).accountKey).toEqual(accountKey);

    const { key } = await profile.api(sessionRoutes.getResumeKey, {});
    const stored = JSON.stringify(await allRows(server.sql));
    const sessionId = decodeURIComponent(profile.cookie).split(/[=.]/)[1];
    for (const secret of [key, Buffer.from(key, 'base64url').toString('hex'), sessionId])
      expect(stored).not.toContain(secret);

    const lockedCookie = profile.cookie;
    await profile.api(sessionRoutes.lock, {});
    await expect(resume(profile.api, half)).rejects.toMatchObject({ code: 'locked' });
    await signIn(profile.api, profile.device, { username: user.username, password: PASSWORD });
    await expect(resume(profile.api, half)).rejects.toMatchObject({ code: 'keys-damaged' });
    expect(await stateOf(withCookie(lockedCookie))).toBe('signed-out');
  });

  it('locks when idle, and only activity before then puts that off', async () => {
    const { profile, user } = await newAccount(server.url);
    const setDeadline = (interval) =>
      server.sql('update gateway.transient_sessions set unlocked_until = now() + $2::interval where user_id = $1', [
        user.id,
        interval,
      ]);
    const minutesLeft = async () =>
      (
        await server.sql(
          'select round(extract(epoch from unlocked_until - now()) / 60)::int as n from gateway.transient_sessions where user_id = $1',
          [user.id],
        )
      )[0].n;
    await setDeadline('1 minute');
    await profile.api(accountRoutes.getUser, {});
    expect(await minutesLeft()).toBe(1);
    await profile.api(sessionRoutes.reportActivity, {});
    expect(await minutesLeft()).toBe(17);
    await setDeadline('0 minutes');
    await expect(profile.api(sessionRoutes.reportActivity, {})).rejects.toMatchObject({ code: 'locked' });
    expect(await stateOf(profile)).toBe('locked');
  });

  it('stays ended after a sign-out with requests in flight', async () => {
    const { profile } = await newAccount(server.url);
    const copy = withCookie(profile.cookie);
    const busy = Array.from({ length: 20 }, () => copy.fetch('/api/session/activity', { method: 'POST' }));
    await profile.api(sessionRoutes.logout, {});
    await Promise.all(busy);
    expect(await stateOf(copy)).toBe('signed-out');
    expect((await copy.fetch('/api/user')).headers.getSetCookie()).toEqual([]);
  });

  it('ends at the next request once its device is revoked', async () => {
    const { profile, user } = await newAccount(server.url);
    await server.sql('update account.devices set is_active = false where user_id = $1', [user.id]);
    await expect(profile.api(sessionRoutes.getResumeKey, {})).rejects.toMatchObject({ code: 'signed-out' });
  });

  it('refuses a tab that still has another user’s vault open', async () => {
    const { profile } = await newAccount(server.url);
    const api = createApi({ fetch: profile.fetch, userId: crypto.randomUUID() });
    await expect(api(accountRoutes.getUser, {})).rejects.toMatchObject({ code: 'signed-out' });
  });
});

describe('live events', () => {
  async function eventsSeenOn(plan) {
    const [writer, stranger] = [await newAccount(server.url, { plan }), await newAccount(server.url)];
    const { profile, user } = writer;
    let text = '';
    const { body } = await profile.fetch('/api/events');
    const ended = body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (part) => void (text += part) }));
    const outboxIsEmpty = () =>
      expect.poll(() => server.sql('select 1 from vault.outbox'), { timeout: 10_000 }).toEqual([]);
    const write = async (device) => {
      await device.add('Site');
      expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });
      await outboxIsEmpty();
    };
    for (const device of [writer, stranger, stranger]) await write(device);
    // Events arrive in order, so once this one has, any before it have.
    const publish = (type, more) =>
      server.bus.publish({ id: crypto.randomUUID(), type, data: { userId: user.id, ...more } });
    await publish('scans.changed', { service: 'none' });
    await expect.poll(() => text, { timeout: 10_000 }).toContain('scans.changed');
    // The stream of a locked session ends at its next event.
    await profile.api(sessionRoutes.lock, {});
    await publish('vault.changed', { revision: 2 });
    await ended;
    return text.match(/^data: .*vault.changed.*/gm);
  }

  it('tell a user’s own devices of a change, on a plan with live sync', async () => {
    expect(await eventsSeenOn('multi-device')).toEqual(['data: {"type":"vault.changed","revision":1}']);
    expect(await eventsSeenOn('premium')).toBeNull();
  });

  it('end at the next heartbeat for a session that was locked, and go on for the others', async () => {
    const [locked, open] = [await newAccount(server.url), await newAccount(server.url)];
    const [ending, staying] = [await locked.profile.fetch('/api/events'), await open.profile.fetch('/api/events')];
    await locked.profile.api(sessionRoutes.lock, {});
    server.runChores(25_000);
    await ending.text();
    let text = '';
    for await (const part of staying.body.pipeThrough(new TextDecoderStream()))
      if ((text += part).includes('\n:\n')) break;
    expect(text).toContain('\n:\n');
  });
});

it('serves the page afresh, and its scripts compressed and cached for good', async () => {
  const page = await fetch(`${server.url}/vault`);
  const script = await fetch(server.url + (await page.text()).match(/src="(.+?)"/)[1], {
    headers: { 'accept-encoding': 'br' },
  });
  expect(page.headers.get('cache-control')).toBe('no-store');
  expect([script.headers.get('content-encoding'), script.headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
});

describe('what is not a route', () => {
  // Not through fetch, which would tidy the path first.
  const get = (path, options) =>
    new Promise((resolve, reject) => {
      const request = http.get(server.url, { path, ...options }, async (response) => {
        resolve({ status: response.statusCode, ...JSON.parse(Buffer.concat(await response.toArray())) });
      });
      request.on('error', reject);
    });

  it.each([
    ['/api/nothing', 404],
    ['/api/vault/../../readyz', 404],
    ['/api/login', 404],
    ['/assets/../../package.json', 404],
    ['/assets/%2e%2e/index.html', 404],
    ['/remotes/mf-vault/../remote.json', 404],
    ['/api/%zz', 400],
    [`/api/vault/${'x'.repeat(20_000)}`, 413],
  ])('gets a coded error (case %#)', async (path, status) => {
    expect(await get(path)).toEqual({ status, code: expect.any(String), message: expect.any(String) });
  });
});

describe('behind HTTPS', () => {
  const proxied = useServer({
    PUBLIC_URL: 'https://vault.example.test',
    HOLDFAST_SIGNUPS: 'open',
    HOLDFAST_REQUESTS_PER_MINUTE: '5',
  });

  it('sets a cookie that is secure, strict and hidden from scripts, whatever the proxy says', async () => {
    const { user } = await newAccount(proxied.url);
    const profile = newProfile(proxied.url);
    let headers;
    profile.intercept = (send) => send().then((response) => (({ headers } = response), response));
    await signIn(profile.api, profile.device, { username: user.username, password: PASSWORD });
    expect(headers.get('set-cookie')).toMatch(/^session=[^;]+; Path=\/; HttpOnly; Secure; SameSite=Strict$/);
    expect(headers.get('strict-transport-security')).toContain('max-age');
    expect(headers.get('cache-control')).toBe('no-store');
    expect(headers.has('x-holdfast-signed-in')).toBe(false);
  });

  it('limits a flood by the address that the proxy names', async () => {
    const from = (address) => fetch(`${proxied.url}/api/session`, { headers: { 'x-forwarded-for': address } });
    for (let time = 0; time < 5; time++) expect((await from('192.0.2.1')).status).toBe(200);
    expect(await (await from('192.0.2.1')).json()).toMatchObject({ code: 'rate-limited' });
    expect((await from('192.0.2.2')).status).toBe(200);
  });

  // Only Linux has more than one loopback address as it comes.
  it.runIf(process.platform === 'linux')('does not let a team’s service name a caller', async () => {
    const body = { addresses: [`http://127.0.0.2:${await freePort()}`] };
    await proxied.operator(teamServiceRoutes.admitService, { params: { service: 'notes' }, body });
    const sixFrom = async (localAddress) => {
      const asked = [1, 2, 3, 4, 5, 6].map(async (last) => {
        const headers = { 'x-forwarded-for': `198.51.100.${last}` };
        const [response] = await once(http.get(`${proxied.url}/api/session`, { localAddress, headers }), 'response');
        return response.resume().statusCode;
      });
      return (await Promise.all(asked)).sort();
    };
    expect(await sixFrom('127.0.0.2')).toEqual([200, 200, 200, 200, 200, 429]);
    expect(await sixFrom('127.0.0.3')).toEqual([200, 200, 200, 200, 200, 200]);
  });
});
