import { HELD_BACK } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { riskOf } from './risk.ts';

it.each(Object.values(HELD_BACK))('calls no risk low while the operator holds the breach check back', (reason) => {
  const password = { name: 'password-strength', reason: null };
  expect(riskOf([password], [])).toBe('low');
  expect(riskOf([password, { name: 'breaches', reason }], [])).toBe('unknown');
});
