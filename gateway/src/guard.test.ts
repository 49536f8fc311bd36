import { describe, expect, it } from 'vitest';
import { clientAddress } from './client-address.ts';
import { requireAccess, requireSameOrigin } from './guard.ts';

describe('where a request comes from', () => {
  const check = (method, headers) => () =>
    requireSameOrigin({ method, headers: { host: '127.0.0.1:3000', ...headers } }, 'https://vault.example.test');

  it.each([
    ['POST', { 'sec-fetch-site': 'same-origin' }],
    ['GET', { 'sec-fetch-site': 'none' }],
    ['POST', { origin: 'https://vault.example.test' }],
    ['POST', { origin: 'http://127.0.0.1:3000' }],
    ['POST', {}],
  ])('lets through %s with %j', (method, headers) => expect(check(method, headers)).not.toThrow());

  it.each([
    ['POST', { 'sec-fetch-site': 'cross-site' }],
    ['GET', { 'sec-fetch-site': 'same-site' }],
    ['POST', { 'sec-fetch-site': 'none' }],
    ['POST', { origin: 'http://127.0.0.1:3001' }],
    ['POST', { origin: 'null' }],
  ])('refuses %s with %j', (method, headers) => expect(check(method, headers)).toThrow(/another site/));
});

it('names the plan that a gated route needs', () => {
  const on = (plan) => () => requireAccess({ feature: 'antivirus' }, { plan, resumeKey: 'key' });
  expect(on('premium')).toThrow(
    expect.objectContaining({ status: 403, code: 'plan-required', details: { plan: 'multi-device' } }),
  );
  expect(on('multi-device')).not.toThrow();
  expect(on('complete')).not.toThrow();
});

it.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:DB8::1:0:0:0:9', '2001:db8:0:1::/64'],
  ['::1', '0:0:0:0::/64'],
])('counts %s as %s', (ip, counted) => expect(clientAddress(ip)).toBe(counted));
