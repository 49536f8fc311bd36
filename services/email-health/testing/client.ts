import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';

/** A new user on the Complete plan, calling the service. */
export function newUser(service) {
  const userId = randomUUID();
  const call = (method, path, body) =>
    service.call(method, `/api/email-health${path}`, { userId, plan: 'complete', body });
  const accounts = async () => (await call('GET', '/accounts')).body;
  const issues = async () => (await call('GET', '/issues')).body;
  const account = async (id) => (await accounts()).find((each) => each.id === id);
  return {
    userId,
    call,
    accounts,
    account,
    issues,
    add: (email, more) => call('POST', '/accounts', { email, provider: 'Example', ...more }),
    open: async () => (await issues()).flatMap(({ isResolved, issueType }) => (isResolved ? [] : [issueType])).sort(),
    /** Resolves to the account once no scan of it is under way. */
    async scanned(id) {
      await expect.poll(async () => (await account(id)).scan.state, { timeout: 20_000 }).toBe('idle');
      return account(id);
    },
  };
}

export const checkOf = ({ checks }, name) => checks.find((check) => check.name === name);

/** Answers in the place of `dark-web`, with whatever `reportFor` makes of the address. */
export function answerAddresses({ resources: { bus } }, reportFor) {
  return bus.consume('test_addresses', 'address.wanted', async ({ data }) => {
    if (data.address === null) return;
    await bus.publish({
      id: randomUUID(),
      type: 'address.reported',
      data: { ...data, report: reportFor(data.address) },
    });
  });
}

export const NO_SOURCE = { sources: [], checkedAt: null, failure: 'No source is set up.', breaches: [] };
