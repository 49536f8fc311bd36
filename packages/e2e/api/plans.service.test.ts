import { accountRoutes, orderRoutes, planAllows } from '@holdfast/contracts';
import { describe, expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, signInElsewhere } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { call, listOperations, markProved } from '../support/operations.ts';

useCheapStretching();

const PLANS = ['none', 'premium', 'multi-device', 'complete'];

// Written out, so that a slip in the product's own table cannot agree with itself.
const [Y, _] = [true, false];
const TABLE = {
  edit: [_, Y, Y, Y],
  generator: [_, Y, Y, Y],
  'password-lookup': [_, Y, Y, Y],
  health: [_, Y, Y, Y],
  social: [_, Y, Y, Y],
  'live-sync': [_, _, Y, Y],
  'device-dashboard': [_, _, Y, Y],
  antivirus: [_, _, Y, Y],
  vpn: [_, _, Y, Y],
  'dark-web': [_, _, Y, Y],
  'email-health': [_, _, _, Y],
  backups: [_, _, _, Y],
  recommendations: [_, _, _, Y],
  'finding-emails': [_, _, _, Y],
};

async function newCustomer(server, plan = 'none') {
  const device = await newAccount(server.url, { plan });
  const { api } = device.profile;
  const customer = {
    ...device,
    read: () => api(orderRoutes.getSubscription, {}),
    choose: (planType) => api(orderRoutes.subscribe, { body: { planType } }),
    order: async (planType) => (await customer.choose(planType)).order,
    claim: ({ id }) => api(orderRoutes.claimOrder, { params: { id } }),
    buy: async (planType) => (await customer.claim(await customer.order(planType))).order,
    cancel: (planType) => api(orderRoutes.unsubscribe, { body: { planType } }),
  };
  return customer;
}

const operatorOf = (server) => ({
  confirm: ({ reference }, transactionId) =>
    server.operator(orderRoutes.confirmOrder, { params: { reference }, body: { transactionId } }),
  revoke: ({ reference }) => server.operator(orderRoutes.revokeOrder, { params: { reference } }),
  list: async (status) => (await server.operator(orderRoutes.listOrders, { query: { status } })).orders,
});

const refusal = (promise, code, message = /./) =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
const fiveTimes = (action) => Promise.all(Array.from({ length: 5 }, action));

describe('a server that takes no payments', () => {
  const server = useServer();

  it('has the features of each plan that the plan table promises', () => {
    for (const [feature, row] of Object.entries(TABLE))
      expect(
        PLANS.map((plan) => planAllows(plan, feature)),
        feature,
      ).toEqual(row);
  });

  it('gates every route by the plan table, from the next request after each change', async () => {
    const operations = (await listOperations(server.url)).filter((operation) => operation['x-feature']);
    expect(operations.length).toBeGreaterThanOrEqual(6);
    const customer = await newCustomer(server);
    await markProved(server, customer.user);
    async function walk(plan) {
      for (const operation of operations) {
        const row = TABLE[operation['x-feature']];
        const where = `${operation.method} ${operation.path} on ${plan}`;
        const { status, text } = await call(customer.profile, operation);
        const answer = { status, body: JSON.parse(text) };
        if (row[PLANS.indexOf(plan)]) expect([200, 404, 409], where).toContain(answer.status);
        else {
          const body = {
            code: 'plan-required',
            plan: PLANS[row.indexOf(true)],
            message: expect.stringMatching(/needs/),
          };
          expect(answer, where).toEqual({ status: 403, body });
        }
      }
    }
    await walk('none');
    for (const [action, named, then] of [
      ['choose', 'premium', 'premium'],
      ['choose', 'multi-device', 'multi-device'],
      ['cancel', 'multi-device', 'premium'],
      ['choose', 'complete', 'complete'],
      ['cancel', 'complete', 'none'],
    ]) {
      await customer[action](named);
      await walk(then);
    }
  });

  it('activates the plan of a new account, and keeps a date for each plan', async () => {
    const customer = await newCustomer(server, 'premium');
    const { subscriptionPlan, subscriptionDate } = customer.user;
    expect(subscriptionPlan).toBe('premium');
    expect(await customer.choose('multi-device')).toEqual({ plan: 'multi-device', order: null });
    expect(await customer.cancel('multi-device')).toEqual({
      success: true,
      message: 'Your Multi-Device subscription has ended. You keep Premium.',
    });
    const { plans, orders } = await customer.read();
    expect(orders).toEqual([]);
    expect(plans.premium.subscribedAt).toBe(subscriptionDate);
    expect(Date.parse(plans['multi-device'].subscribedAt)).toBeGreaterThan(Date.parse(subscriptionDate));
    expect(plans.complete).toEqual({ subscribedAt: null, due: 0 });
    expect(await customer.profile.api(accountRoutes.getUser, {})).toMatchObject({ subscriptionPlan, subscriptionDate });
  });

  it('signs out the other devices when a plan ends, and leaves the vault readable and writable', async () => {
    const customer = await newCustomer(server, 'complete');
    const id = await customer.add('Bank', { password: 'kept' });
    await customer.sync();
    const other = await signInElsewhere(server.url, customer.user.username);
    await customer.cancel('complete');
    await refusal(other.profile.api(accountRoutes.getUser, {}), 'signed-out');
    await customer.edit(id, { notes: 'queued before' });
    expect(await customer.sync('check')).toMatchObject({ error: null, unsent: 0, problems: [] });
    expect((await customer.contents())[id].password).toBe('kept');
  });

  it('refuses a request that would take a plan away by surprise, or names no plan', async () => {
    const customer = await newCustomer(server, 'complete');
    await refusal(customer.choose('premium'), 'conflict', /already has everything in Premium/);
    await refusal(customer.cancel('premium'), 'conflict', /Premium is not your active plan/);
    await refusal(customer.choose('none'), 'invalid-request', /planType.*premium, multi-device, complete/);
    expect((await customer.read()).plan).toBe('complete');
  });
});

describe('a server that takes payments', () => {
  const server = useServer({ HOLDFAST_CASH_APP_HANDLE: 'HoldfastCo' });
  const operator = operatorOf(server);

  it('gives a new account an order and no plan, until its user confirms', async () => {
    const customer = await newCustomer(server, 'multi-device');
    expect(customer.user).toMatchObject({ subscriptionPlan: 'none', subscriptionDate: null });
    const { orders } = await customer.read();
    expect(orders).toMatchObject([
      { plan: 'multi-device', amount: 50, status: 'open', link: 'https://cash.app/$HoldfastCo/50' },
    ]);
    expect(orders[0].reference).toMatch(/^HF(-[^\W01OILSZB_a-z]{4}){2}$/);
    expect(await customer.claim(orders[0])).toMatchObject({ plan: 'multi-device', order: { status: 'claimed' } });
  });

  it('charges the difference for an upgrade, and nothing to resume', async () => {
    const customer = await newCustomer(server);
    const amounts = [];
    for (const plan of PLANS.slice(1)) amounts.push((await customer.buy(plan)).amount);
    expect(amounts).toEqual([35, 15, 10]);
    await customer.cancel('complete');
    expect(await customer.read()).toMatchObject({ plan: 'none', credit: 60 });
    for (const plan of PLANS.slice(1)) expect(await customer.choose(plan)).toEqual({ plan, order: null });
  });

  it('makes one order and counts it once, however requests race', async () => {
    const customer = await newCustomer(server);
    const orders = await fiveTimes(() => customer.order('premium'));
    await Promise.all([fiveTimes(() => customer.claim(orders[0])), fiveTimes(() => operator.confirm(orders[0]))]);
    expect(await customer.read()).toMatchObject({ plan: 'premium', credit: 35, orders: [{ status: 'confirmed' }] });
  });

  it('does not bring back a cancelled plan when its order is confirmed again', async () => {
    const customer = await newCustomer(server);
    const order = await customer.buy('premium');
    await customer.cancel('premium');
    expect((await customer.claim(order)).plan).toBe('none');
    expect(await operator.confirm(order)).toMatchObject({ plan: 'none', changed: true });
  });

  it('still takes a stale order that was paid, and never lowers the plan for it', async () => {
    const customer = await newCustomer(server);
    const stale = await customer.order('premium');
    await customer.buy('multi-device');
    expect((await customer.claim(stale)).plan).toBe('multi-device');
    expect((await customer.read()).credit).toBe(85);
    expect(await customer.choose('complete')).toEqual({ plan: 'complete', order: null });
  });

  it('keeps an order from everyone but its user and the operator', async () => {
    const [owner, other] = [await newCustomer(server), await newCustomer(server)];
    const order = await owner.order('premium');
    await refusal(other.claim(order), 'not-found');
    const params = { reference: order.reference };
    await refusal(owner.profile.api(orderRoutes.confirmOrder, { params, body: {} }), 'operator-only');
    await refusal(owner.profile.api(orderRoutes.listOrders, { query: {} }), 'operator-only');
    expect((await other.read()).orders).toEqual([]);
    expect(await owner.read()).toMatchObject({ plan: 'none', orders: [{ status: 'open' }] });
  });

  it('drops to the best plan still covered after a revocation, and holds later orders', async () => {
    const customer = await newCustomer(server);
    const [first, upgrade] = [await customer.buy('premium'), await customer.buy('complete')];
    expect(await operator.revoke(upgrade)).toMatchObject({ plan: 'premium', changed: true });
    expect(await operator.revoke(upgrade)).toMatchObject({ plan: 'premium', changed: false });
    await refusal(customer.claim(upgrade), 'conflict', /revoked/);
    await refusal(operator.confirm(upgrade, 'tx'), 'conflict', /revoked/);
    const again = await customer.buy('complete');
    expect(again).toMatchObject({ status: 'held', amount: 25 });

    // The upgrade alone does not pay for any plan.
    expect((await operator.revoke(first)).plan).toBe('none');
    expect((await operator.confirm(again)).plan).toBe('none');
    expect(await customer.read()).toMatchObject({ credit: 25, holdsOrders: true, plans: { premium: { due: 10 } } });
    expect((await operator.confirm(first)).plan).toBe('complete');
  });

  it('lets a transaction pay for one order only, even in a race between users', async () => {
    const customers = [await newCustomer(server), await newCustomer(server)];
    const orders = await Promise.all(customers.map((customer) => customer.order('premium')));
    const results = await Promise.allSettled(orders.map((order) => operator.confirm(order, 'one-payment')));
    const winner = results.findIndex(({ status }) => status === 'fulfilled');
    expect(results[1 - winner].reason.message).toBe('Transaction one-payment has already paid for another order.');
    expect(await customers[1 - winner].read()).toMatchObject({ plan: 'none', credit: 0 });
    expect((await operator.confirm(orders[winner], 'one-payment')).changed).toBe(false);
    await refusal(operator.confirm(orders[winner], 'another'), 'conflict', /paid by transaction one-payment/);
  });

  it('bounds the orders of one account', async () => {
    const customer = await newCustomer(server);
    for (let made = 1; made < 20; made++) await operator.revoke(await customer.order('premium'));
    const last = await customer.order('premium');
    await refusal(customer.order('complete'), 'conflict', /at most 20 orders/);
    expect(await customer.order('premium')).toEqual(last);
  });
});

describe('a server that holds orders', () => {
  const server = useServer({ HOLDFAST_CASH_APP_HANDLE: '$HoldfastCo', HOLDFAST_HOLD_ORDERS: '1' });
  const operator = operatorOf(server);

  it('activates a plan only when the operator confirms, and asks for no more money meanwhile', async () => {
    const customer = await newCustomer(server, 'complete');
    const order = await customer.buy('premium');
    expect(await customer.read()).toMatchObject({ plan: 'none', credit: 0, holdsOrders: true });
    expect(await customer.order('premium')).toEqual(order);
    await refusal(customer.order('complete'), 'conflict', /Premium is waiting for the operator/);
    expect(await operator.list('held')).toMatchObject([{ id: order.id, username: customer.user.username }]);
    expect(await operator.list()).toHaveLength(2);

    await refusal(operator.confirm({ reference: 'HF-0000-0000' }), 'not-found', /HF-0000-0000/);
    const typed = order.reference.toLowerCase().replaceAll('-', ' ');
    expect((await operator.confirm({ reference: typed })).plan).toBe('premium');
    expect((await customer.order('complete')).amount).toBe(25);
  });
});
