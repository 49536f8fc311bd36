// With no mail server. Delivery by SMTP is tested in packages/e2e.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { openTestService } from '@holdfast/service-kit/testing';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { mailService } from '../src/index.ts';

export const WAIT = { timeout: 15_000 };
export const ALL_ON = { emailNotifications: true, securityAlerts: true, dataBreachNotifications: true };
export const CONTACT = { name: 'Ada', email: 'ada@example.test', subject: 'Help', message: 'It broke.' };
export let service, folder, userId, email, address;

/** Gives each test of the file a new user, with a verified address. */
export function useMail() {
  beforeAll(async () => {
    service = await openTestService(mailService, {
      PUBLIC_URL: 'https://vault.example.test',
      HOLDFAST_SUPPORT_EMAIL: 'help@example.test',
    });
    folder = path.join(service.resources.settings.dataDir, 'letters');
  });
  beforeEach(async () => {
    [userId, address] = [randomUUID(), randomUUID()];
    email = `${userId}@example.test`;
    await storeAddress();
  });
  afterAll(() => service.close());
}

export const call = (method, url, options) => service.call(method, url, { userId, address, ...options });
export const operator = (method, url) => service.call(method, `/api/operator/messages${url}`, { operator: true });
export const setNotifications = (change) => call('PUT', '/api/notifications', { body: { ...ALL_ON, ...change } });
export const contact = (change, options) =>
  call('POST', '/api/contact', { body: { ...CONTACT, ...change }, ...options });
export const rows = (table, user = userId) => service.sql(`select * from mail.${table} where user_id = $1`, [user]);
export const filesOf = (user) =>
  (fs.existsSync(folder) ? fs.readdirSync(folder) : []).filter((name) => name.startsWith(user));

/** As if its link had been used, with no email to show for it. */
export const storeAddress = (user = userId, to = email, standing = 'verified') =>
  service.sql(
    `insert into mail.addresses (user_id, address, standing) values ($1, $2, $3)
     on conflict (user_id, address) do update set standing = $3`,
    [user, to, standing],
  );

/** Resolves once the event has been handled, which a later one of its type for someone else shows. */
export async function publish(type, data, id = randomUUID()) {
  const sentinel = randomUUID();
  const [table, sentinelData] = {
    'account.changed': ['accounts', { email: null }],
    'account.security-event': ['letters', { kind: 'exported', email: `${sentinel}@example.test` }],
    'alerts.raised': ['findings', { alerts: [{ kind: 'weak_password', count: 1 }] }],
  }[type];
  const { bus } = service.resources;
  await storeAddress(sentinel, `${sentinel}@example.test`);
  await bus.publish({ id, type, data: { userId, ...data } });
  await bus.publish({ id: randomUUID(), type, data: { ...data, ...sentinelData, userId: sentinel } });
  await expect.poll(() => rows(table, sentinel), WAIT).toHaveLength(1);
}

export const publishAccount = (more) =>
  publish('account.changed', { sequence: 1, username: 'ada', email, plan: 'complete', closed: false, ...more });
export const publishAlerts = (counts, id) =>
  publish('alerts.raised', { alerts: Object.entries(counts).map(([kind, count]) => ({ kind, count })) }, id);

export function publishSecurityEvent(kind, more, id) {
  const facts = { at: '2031-03-04T05:06:07.000Z', username: 'ada', device: 'Firefox on Linux', address: '192.0.2.7' };
  return publish('account.security-event', { kind, email, detail: null, ...facts, ...more }, id);
}

/** The user's emails, the oldest first, once none is waiting. */
export async function emails() {
  await expect.poll(async () => (await rows('letters')).some(({ state }) => state === 'waiting'), WAIT).toBe(false);
  const sent = (await rows('letters'))
    .filter(({ state }) => state === 'sent')
    .sort((a, b) => a.created_at - b.created_at);
  expect(filesOf(userId)).toHaveLength(sent.length);
  return Promise.all(sent.map(({ id }) => simpleParser(fs.readFileSync(path.join(folder, `${userId}.${id}.eml`)))));
}

export const subjects = async () => (await emails()).map(({ subject }) => subject);

export async function skipDigestWait() {
  await service.sql(`update mail.findings set raised_at = raised_at - interval '10 minutes' where user_id = $1`, [
    userId,
  ]);
  await expect.poll(async () => (await rows('findings')).every(({ gathered }) => gathered), WAIT).toBe(true);
}
