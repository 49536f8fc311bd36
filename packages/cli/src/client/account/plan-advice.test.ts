import { ApiError } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { withPlanAdvice } from './plan-advice.ts';

const SERVER = 'https://vault.example';
const refusal = new ApiError('plan-required', 'This needs the Premium plan.');

it.each([
  ['takes no payments', async () => ({ payments: null }), 'Plans are free on this server: upgrade at'],
  ['takes payments', async () => ({ payments: { handle: '$shop' } }), 'See the plans at'],
  ['does not answer', () => Promise.reject(new Error('Down')), 'See the plans at'],
])('says where to upgrade on a server that %s', async (_, api, advice) => {
  expect(await withPlanAdvice(refusal, api, SERVER)).toMatchObject({
    code: 'plan-required',
    message: `This needs the Premium plan. ${advice} ${SERVER}/payment`,
  });
});

it('leaves other errors alone', async () => {
  const error = new ApiError('not-found');
  expect(await withPlanAdvice(error, async () => ({ payments: null }), SERVER)).toBe(error);
});
