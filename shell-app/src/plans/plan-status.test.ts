import { expect, it } from 'vitest';
import { pendingOrder } from './plan-status.ts';

it('asks for no second payment while one waits for the operator', () => {
  const [open, held] = [
    { plan: 'complete', status: 'open', amount: 60 },
    { plan: 'premium', status: 'held', amount: 35 },
  ];
  const plans = { premium: { due: 35 }, complete: { due: 60 } };
  expect(pendingOrder({ plans, orders: [open] }, 'complete')).toBe(open);
  expect(['premium', 'complete'].map((plan) => pendingOrder({ plans, orders: [open, held] }, plan))).toEqual([
    held,
    undefined,
  ]);
});
