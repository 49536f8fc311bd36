import { expect, it } from 'vitest';
import { loginResults } from './login-checks.ts';

const resultOf = (name, facts) => {
  const password = { strength: 'strong', isReused: false, exposedIn: null, pwnedCheckedAt: null, site: null, ...facts };
  return loginResults(crypto.randomUUID(), { revision: 1, password }, true).find((result) => result.name === name);
};

it('does not call a password unleaked if it could not be rated', () => {
  expect(resultOf('password-leaks', {}).answer.findings).toEqual([]);
  expect(resultOf('password-leaks', { strength: null })).not.toHaveProperty('answer');
  expect(resultOf('password-leaks', { strength: null, exposedIn: 'pwned-passwords' }).answer.findings).toHaveLength(1);
});

it('makes each breach of a site a finding of its own', () => {
  const keyFor = (date) =>
    resultOf('site-breaches', {
      site: { checkedAt: new Date().toISOString(), breach: { title: 'Shop', date, isCertain: true } },
    }).answer.findings[0].key;
  expect(keyFor('2012-01-01')).not.toBe(keyFor('2021-01-01'));
});
