import { expect, it } from 'vitest';
import { autoLockChoices, inheritedIdleMinutes } from './auto-lock.ts';

it.each([
  ['starts a new device', 60, undefined, 60],
  ['shortens a device’s time', 5, 60, 5],
  ['never lengthens it', 480, 5, 5],
  ['cannot turn locking off', 1_000_000, undefined, 480],
  ['cannot keep a vault from opening', -1, 15, 1],
])('the account’s time %s', (_, account, device, expected) => {
  expect(inheritedIdleMinutes(account, device)).toBe(expected);
});

it('lists an unusual time among the choices', () => {
  expect(autoLockChoices(61).map(([, label]) => label)).toEqual([
    '1 minute',
    '5 minutes',
    '15 minutes',
    '30 minutes',
    '1 hour',
    '1 hour 1 minute',
    '4 hours',
    '8 hours',
  ]);
});
