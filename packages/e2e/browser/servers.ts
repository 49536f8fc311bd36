import { startStack } from '../support/stack.ts';
import { test } from './fixtures.ts';

export const PAYMENTS = { HOLDFAST_CASH_APP_HANDLE: 'HoldfastCo' };

/** `test`, on a server with these settings. */
export const serverWith = (settings) =>
  test.extend({
    stack: [
      async ({ mode }, use) => {
        const stack = await startStack(mode, settings);
        await use(stack);
        await stack.remove();
      },
      { scope: 'worker', timeout: 120_000 },
    ],
  });

export const paying = serverWith(PAYMENTS);
