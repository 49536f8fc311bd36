import { ratePassword } from '@holdfast/passwords/strength';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { withNewPassword } from './forms.ts';
import { knownWords, weakPasswordError } from './master-password.ts';

const refusal = async (password, owner = {}) => weakPasswordError(await ratePassword(password, knownWords(owner)));

it('refuses a weak password with the reason', async () => {
  expect(await refusal('password')).toBe('This password is too easy to guess. This is a heavily used password.');
  expect(await refusal('walrus ink tangent orbit')).toBeUndefined();
});

it.each([
  ['zqorvandelix-77', { username: 'Zqorvandelix' }],
  ['zq.orvandelix7', { email: 'zq.orvandelix@example.test' }],
  ['zqorvandelix-77', { email: 'ada@zqorvandelix.test' }],
  ['ZqorVandelix77', { name: 'Zqor Vandelix' }],
])('refuses %s only for %o', async (password, owner) => {
  expect(await refusal(password)).toBeUndefined();
  expect(await refusal(password, owner)).toMatch(/too easy to guess/);
});

it('refuses the current password as the new one, however it is spelled', () => {
  const fieldErrors = (password) =>
    withNewPassword({ current: z.string() })
      .safeParse({ current: 'caf\u00e9 walrus orbit', password, confirmPassword: password })
      .error?.issues.map(({ message }) => message);
  expect(fieldErrors('cafe\u0301 ｗalrus orbit')).toEqual(['This is your current password. Choose a new one.']);
  expect(fieldErrors('cafe walrus orbit')).toBeUndefined();
});
