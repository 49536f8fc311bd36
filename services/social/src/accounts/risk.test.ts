import { expect, it } from 'vitest';
import { riskOf } from './risk.ts';

const counted = (severity) => ({ severity, isCounted: true });

it.each([
  [[], 'low', 'unknown'],
  [[counted('low')], 'low', 'unknown'],
  [[counted('low'), counted('medium')], 'medium', 'medium'],
  [[{ ...counted('critical'), isResolved: true }], 'high', 'high'],
  [[{ severity: 'high', isCounted: false }], 'low', 'unknown'],
])('rates %j as %s, and as %s if partly checked', (findings, whole, partial) => {
  expect([riskOf(findings, false), riskOf(findings, true)]).toEqual([whole, partial]);
});
