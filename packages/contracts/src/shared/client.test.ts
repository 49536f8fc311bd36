import { expect, it, onTestFinished, vi } from 'vitest';
import { createApi } from './client.ts';
import { vaultRoutes } from '../vault/routes.ts';

const pullFrom = (answer) => createApi({ fetch: answer })(vaultRoutes.pullVault, { query: {} });

it('passes on the server’s code, sentence and details', async () => {
  const body = { code: 'plan-required', message: 'A sentence.', plan: 'complete' };
  await expect(pullFrom(async () => Response.json(body, { status: 403 }))).rejects.toMatchObject({
    code: 'plan-required',
    message: 'A sentence.',
    details: { plan: 'complete' },
  });
});

it.each([
  ['no answer', () => Promise.reject(new TypeError('fetch failed'))],
  ['a proxy’s error page', async () => new Response('<h1>401</h1>', { status: 401 })],
  ['a proxy’s JSON', async () => Response.json({ error: 'Unauthorized' }, { status: 401 })],
  ['a sign-in page for the Wi-Fi', async () => new Response('<h1>Welcome</h1>')],
])('takes %s as an unreachable server, not as being signed out', async (_, answer) => {
  await expect(pullFrom(answer)).rejects.toMatchObject({ code: 'unreachable' });
});

it('refuses an answer of the wrong shape', async () => {
  await expect(pullFrom(async () => Response.json({ records: 'none' }))).rejects.toMatchObject({ code: 'bad-answer' });
});

it('tries again while the server has no room, but not after too many attempts', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const refusal = (more) => Response.json({ code: 'rate-limited', message: 'No.', ...more }, { status: 429 });
  const page = { revision: 0, head: null, records: [], more: false };
  const answers = [refusal({ isBusy: true }), refusal({ isBusy: true }), Response.json(page)];
  const outcomes = Promise.allSettled([
    pullFrom(async () => answers.shift()),
    pullFrom(async () => refusal({ isBusy: true })),
  ]);
  await vi.runAllTimersAsync();
  expect(await outcomes).toMatchObject([{ value: page }, { reason: { code: 'rate-limited' } }]);

  await expect(pullFrom(async () => refusal())).rejects.toMatchObject({ code: 'rate-limited' });
});

it('takes a request that stalled as an unreachable server', async () => {
  const answer = async () => Response.json({ code: 'too-slow', message: 'A sentence.' }, { status: 408 });
  await expect(pullFrom(answer)).rejects.toMatchObject({ code: 'unreachable', message: 'A sentence.' });
});
