import { accountRoutes, orderRoutes, sessionRoutes, userRoutes } from '@holdfast/contracts';
import { signIn } from '@holdfast/vault-core';
import { describe, expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, PASSWORD } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addApp } from '../support/second-factor.ts';

useCheapStretching();

const planOf = async ({ api }) => (await api(accountRoutes.getUser, {})).subscriptionPlan;

function signInElsewhere(server, { username }) {
  const { api, device } = newProfile(server.url);
  return signIn(api, device, { username, password: PASSWORD, askToMove: true }).catch((pause) => pause);
}

async function expectNoFreeUpgrade(server, { user, profile }, plan) {
  const pause = await signInElsewhere(server, user);
  expect(pause.code).toBe('device-limit');
  expect(pause.details.freeUpgrade).toBeUndefined();
  await expect(pause.answer({ upgrade: true })).rejects.toMatchObject({ code: 'device-limit' });
  expect(await planOf(profile)).toBe(plan);
}

describe('the device limit, on a server that takes no payments', () => {
  const server = useServer();

  it('offers an upgrade that keeps both devices signed in', async () => {
    const { profile, user } = await newAccount(server.url, { plan: 'premium' });
    const pause = await signInElsewhere(server, user);
    expect(pause).toMatchObject({ code: 'device-limit', details: { freeUpgrade: 'multi-device' } });
    expect(await planOf(profile)).toBe('premium');
    expect((await pause.answer({ upgrade: true })).user.subscriptionPlan).toBe('multi-device');
    expect((await profile.api(sessionRoutes.getSession, {})).state).toBe('unlocked');
  });

  it('upgrades nothing before the second factor', async () => {
    const account = await newAccount(server.url, { plan: 'premium' });
    await addApp(account.profile);
    const pause = await signInElsewhere(server, account.user);
    await expect(pause.answer({ upgrade: true })).rejects.toMatchObject({ code: 'wrong-code' });
    expect(await planOf(account.profile)).toBe('premium');
  });

  it('offers nothing above a plan that the operator has set', async () => {
    const account = await newAccount(server.url, { plan: 'none' });
    await server.operator(userRoutes.setUserPlan, { params: { id: account.user.id }, body: { plan: 'premium' } });
    await expectNoFreeUpgrade(server, account, 'premium');
    expect((await account.profile.api(orderRoutes.getSubscription, {})).withheld).toEqual(['multi-device', 'complete']);
  });
});

describe('the device limit, on a server that takes payments', () => {
  const server = useServer({ HOLDFAST_CASH_APP_HANDLE: 'HoldfastCo' });

  it('gives no plan away', async () => {
    await expectNoFreeUpgrade(server, await newAccount(server.url, { plan: 'none' }), 'none');
  });
});
