import { EVENTS } from '@holdfast/contracts';
import { createIdentitySigner, IDENTITY_HEADER, migrate } from '@holdfast/service-kit';
import { openTestResources } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { accountService } from '../index.ts';
import accounts from '../migrations/0001-accounts.ts';

const SINCE = '2025-03-04T05:06:07.000Z';
const callers = {};
let resources, free, paying;

beforeAll(async () => {
  resources = await openTestResources();
  await migrate(resources.database, 'account', { '0001-accounts': accounts });
  for (const plan of ['none', 'premium', 'multi-device', 'complete']) {
    [callers[plan]] = await resources.sql(
      `with made as (insert into account.users (username, folded_username, subscription_plan, subscription_date)
        values ($1, $1, $1, $2) returning id)
      insert into account.devices (user_id, token_hash, name, type) select id, '', 'Old', 'desktop' from made
      returning user_id as "userId", id as "deviceId"`,
      [plan, plan === 'none' ? null : SINCE],
    );
  }
  await resources.sql(`insert into account.devices (user_id, token_hash, name, type, last_login)
    select id, 'x', 'Older', 'desktop', now() - interval '1 day' from account.users`);
  free = await accountService.build(resources);
  paying = await accountService.build({ ...resources, env: { ...resources.env, HOLDFAST_CASH_APP_HANDLE: 'shop' } });
});
afterAll(async () => {
  await Promise.all([free.close(), paying.close()]);
  await resources.close();
});

async function call(app, plan, url, planType) {
  const identity = { address: '192.0.2.1', caller: { ...callers[plan], plan } };
  const headers = { [IDENTITY_HEADER]: createIdentitySigner(resources.secrets)('account', identity) };
  return (
    await app.inject({ method: planType ? 'POST' : 'GET', url, headers, payload: planType && { planType } })
  ).json();
}

it('leaves a plan for one device with the last to sign in, and announces every account', async () => {
  const signedIn = await resources.sql(`select plan, array_agg(name order by name) as names
    from account.gateway_access join account.devices on id = device_id group by plan order by plan`);
  expect(signedIn.map(({ plan, names }) => `${plan}: ${names}`)).toEqual([
    'complete: Old,Older',
    'multi-device: Old,Older',
    'none: Old',
    'premium: Old',
  ]);
  const announced = await resources.sql(`select data from account.outbox where type = 'account.changed'`);
  expect(announced.map(({ data }) => EVENTS['account.changed'].parse(data).plan).sort()).toEqual(
    Object.keys(callers).sort(),
  );
});

it.each([
  ['premium', 35],
  ['multi-device', 50],
  ['complete', 60],
])('keeps the value and the date of a %s plan from before there were orders', async (plan, credit) => {
  expect(await call(paying, plan, '/api/subscription')).toMatchObject({
    plan,
    credit,
    orders: [],
    plans: { complete: { due: 60 - credit }, [plan]: { subscribedAt: SINCE, due: 0 } },
  });
  expect(await call(paying, plan, '/api/unsubscribe', plan)).toMatchObject({ success: true });
  expect(await call(paying, plan, '/api/subscribe', plan)).toEqual({ plan, order: null });
});

it('keeps what was taken free, once, after the server starts to take payments', async () => {
  expect(await call(paying, 'none', '/api/subscription')).toMatchObject({ plan: 'none', credit: 0 });
  for (const plan of ['premium', 'premium', 'multi-device']) {
    expect(await call(free, 'none', '/api/subscribe', plan)).toEqual({ plan, order: null });
    await call(free, 'none', '/api/unsubscribe', plan);
  }
  expect(await call(paying, 'none', '/api/subscribe', 'multi-device')).toEqual({ plan: 'multi-device', order: null });
  expect((await call(paying, 'none', '/api/subscribe', 'complete')).order).toMatchObject({ amount: 10 });
});
