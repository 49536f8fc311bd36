import { BIOMETRIC_CHALLENGE_PREFIX } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { callerOf, isForBiometricUnlock, isOwnServer, mayPromptAgain, withPromptAt } from './rules.ts';

const origin = 'https://bank.test';
const frames = (...addresses: string[]) => addresses.map((address) => new URL(address));
const GET = { type: 'get', isPermitted: true, hasUserActivation: false } as const;

it('takes a page and its own frames as one caller, unless its policy forbids passkeys', () => {
  expect(callerOf(origin, [], { ...GET, isPermitted: undefined })).toEqual({ origin });
  expect(callerOf(origin, frames(`${origin}/top`), GET)).toEqual({ origin });
  expect(callerOf(origin, [], { ...GET, isPermitted: false })).toBeUndefined();
});

it('serves a cross-origin frame only where it is known to be permitted', () => {
  const [shop, topOrigin] = [frames('https://shop.test/pay'), 'https://shop.test'];
  expect(callerOf(origin, shop, GET)).toEqual({ origin, topOrigin });
  expect(callerOf(origin, frames(topOrigin, origin), GET)).toEqual({ origin, topOrigin: origin });
  expect(callerOf(origin, shop, { ...GET, isPermitted: undefined })).toBeUndefined();
  expect(callerOf(origin, frames('about:blank'), GET)).toBeUndefined();
  expect(callerOf(origin, shop, { ...GET, type: 'create' })).toBeUndefined();
  expect(callerOf(origin, shop, { ...GET, type: 'create', hasUserActivation: true })).toEqual({ origin, topOrigin });
});

it.each([
  ['https://vault.example.com', 'https://vault.example.com', true],
  ['https://vault.example.com:8443', 'https://vault.example.com', true],
  ['https://mail.example.com', 'https://vault.example.com', false],
  ['http://localhost:3000', 'http://127.0.0.1:3000', true],
  ['http://localhost:5173', 'http://localhost:3000', false],
  ['null', 'http://localhost:3000', false],
])('takes %s for the server at %s: %s', (page, server, expected) => {
  expect(isOwnServer(page, server)).toBe(expected);
});

it('stops a page that asks in a loop, and lets a user try again', () => {
  function promptsIn(seconds: number, hasUserActivation: boolean, unanswered: number[] = []) {
    let count = 0;
    for (let now = 0; now < seconds * 1000; now += 100) {
      if (mayPromptAgain(unanswered, hasUserActivation, now))
        [unanswered, count] = [withPromptAt(unanswered, now), count + 1];
    }
    return count;
  }
  expect(promptsIn(299, false)).toBe(2);
  expect(promptsIn(29, true)).toBe(5);
  expect(promptsIn(1, true, [-31_000, -31_000, -31_000, -31_000, -31_000])).toBe(5);
});

it('leaves to the browser the passkey that unlocks a vault, and no other', () => {
  const withChallenge = (text: string) => ({ challenge: btoa(text).replaceAll('=', '') });
  expect(isForBiometricUnlock(withChallenge(`${BIOMETRIC_CHALLENGE_PREFIX}random`))).toBe(true);
  expect(isForBiometricUnlock(withChallenge('random'))).toBe(false);
  expect(isForBiometricUnlock(undefined)).toBe(false);
});
