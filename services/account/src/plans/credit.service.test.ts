import { createIdentitySigner, IDENTITY_HEADER } from '@holdfast/service-kit';
import { openTestResources } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { accountService } from '../index.ts';

it('keeps what was taken free, once, after the server starts to take payments', async () => {
  const resources = await openTestResources();
  const free = await accountService.build(resources);
  const paying = await accountService.build({
    ...resources,
    env: { ...resources.env, HOLDFAST_CASH_APP_HANDLE: 'shop' },
  });
  onTestFinished(() => Promise.all([free.close(), paying.close()]).then(resources.close));
  const [caller] = await resources.sql(
    `with made as (insert into account.users (username, folded_username, subscription_plan) values ('ada', 'ada', 'none') returning id)
    insert into account.devices (user_id, token_hash, name, type) select id, '', 'Test', 'desktop' from made
    returning user_id as "userId", id as "deviceId"`,
  );
  const identity = { address: '192.0.2.1', caller: { ...caller, plan: 'none' } };
  async function call(app, url, planType) {
    const headers = { [IDENTITY_HEADER]: createIdentitySigner(resources.secrets)('account', identity) };
    const method = planType ? 'POST' : 'GET';
    return (await app.inject({ method, url, headers, payload: planType && { planType } })).json();
  }

  expect(await call(paying, '/api/subscription')).toMatchObject({ plan: 'none', credit: 0 });
  for (const plan of ['premium', 'premium', 'multi-device']) {
    expect(await call(free, '/api/subscribe', plan)).toEqual({ plan, order: null });
    await call(free, '/api/unsubscribe', plan);
  }
  expect(await call(paying, '/api/subscribe', 'multi-device')).toEqual({ plan: 'multi-device', order: null });
  expect((await call(paying, '/api/subscribe', 'complete')).order).toMatchObject({ amount: 10 });
});
