// The real mail service and its neighbours. Sources, limits and lists are tested in services/dark-web.
import { randomUUID } from 'node:crypto';
import { alertRoutes, darkWebRoutes, mailRoutes, socialRoutes } from '@holdfast/contracts';
import { afterAll, expect, it } from 'vitest';
import { allRows, settled } from '../support/all-rows.ts';
import { breach, startHibpServer } from '../support/breach-servers.ts';
import { newProfile, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

const WAIT = { timeout: 30_000, interval: 200 };
const ADDRESS = 'owner@example.test';
const [smtp, hibp] = [await startSmtpServer(), await startHibpServer({ accounts: { [ADDRESS]: [breach('Canva')] } })];
const server = useServer({
  SMTP_URL: smtp.url,
  PUBLIC_URL: 'http://vault.example.test',
  HOLDFAST_SIGNUPS: 'open',
  ...hibp.settings,
});

afterAll(async () => {
  hibp.close();
  await smtp.close();
});

it('looks an address up, for every service, only once its owner has used the one link', async () => {
  const { profile, user } = await storedAccount(server.url);
  const { api } = profile;
  const off = { emailNotifications: false, securityAlerts: false, dataBreachNotifications: false };
  await api(mailRoutes.setNotifications, { body: off });
  await api(darkWebRoutes.addMonitored, { body: { monitoredData: ADDRESS, dataType: 'email' } });
  await api(socialRoutes.connectSocialAccount, { body: { platform: 'twitter', username: 'ada', email: ADDRESS } });
  await api(socialRoutes.scanSocialAccounts, {});
  await api(darkWebRoutes.scanDarkWeb, {});

  const checks = async () =>
    [...(await api(darkWebRoutes.listMonitored, {})), ...(await api(socialRoutes.listSocialAccounts, {}))].map((each) =>
      each.checks.find(({ name }) => name === 'breaches'),
    );
  const waiting = { reason: `Waiting for the confirmation link sent to ${ADDRESS} to be opened.` };
  await expect.poll(checks, WAIT).toMatchObject([waiting, waiting]);
  await expect.poll(() => smtp.emailsTo(ADDRESS), WAIT).toHaveLength(1);
  await settled(server.sql);
  const [{ text }, ...more] = smtp.emailsTo(ADDRESS);
  const [, token] = /^http:\/\/vault\.example\.test\/confirm-address#([\w-]{43})$/m.exec(text);
  expect([more, hibp.requests]).toEqual([[], []]);
  expect(text).not.toMatch(new RegExp(`@|${user.username}`));
  expect((await allRows(server.sql)).filter(({ row }) => row.includes(token))).toEqual([]);

  await newProfile(server.url).api(darkWebRoutes.confirmAddress, { body: { token } });
  const found = { reason: null, result: 'In 1 known breach.' };
  await expect.poll(checks, WAIT).toMatchObject([found, found]);
  expect(hibp.requests).toHaveLength(1);
  await expect
    .poll(async () => JSON.stringify(await api(alertRoutes.listAlerts, { query: {} })), WAIT)
    .toContain('Canva');
});

it('writes to ten addresses a day for one account', async () => {
  const userId = randomUUID();
  for (let count = 0; count < 11; count++) {
    const data = { userId, requestId: randomUUID(), address: `stranger-${count}@example.test`, path: '/' };
    await server.bus.publish({ id: randomUUID(), type: 'address.confirmation-wanted', data });
  }
  const states = () => server.sql(`select state from mail.letters where user_id = $1 order by 1`, [userId]);
  await expect.poll(states, WAIT).toEqual([{ state: 'capped' }, ...Array(10).fill({ state: 'sent' })]);
});

it('says so when an address has had its fill of links, and still looks nothing up', async () => {
  const address = 'flooded@example.test';
  for (let count = 0; count < 6; count++) {
    const data = {
      userId: randomUUID(),
      service: 'social',
      subjectId: randomUUID(),
      address,
      at: new Date().toISOString(),
    };
    await server.bus.publish({ id: randomUUID(), type: 'address.wanted', data });
  }
  const states = () =>
    server.sql(`select state from dark_web.confirmations where key = $1 order by 1`, [`email:${address}`]);
  await expect.poll(states, WAIT).toEqual([{ state: 'capped' }, ...Array(5).fill({ state: 'sent' })]);
  await expect.poll(() => smtp.emailsTo(address), WAIT).toHaveLength(5);
  expect(hibp.requestsFor(address)).toEqual([]);
});
