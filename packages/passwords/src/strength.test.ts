import { expect, it } from 'vitest';
import { ratePassword, strengthOf } from './strength.ts';

it('calls 0 to 2 weak, 3 medium and 4 strong', () => {
  expect([0, 1, 2, 3, 4].map(strengthOf)).toEqual(['weak', 'weak', 'weak', 'medium', 'strong']);
});

it('knows a common password, and says what to do about it', async () => {
  const rating = await ratePassword('Password1');
  expect(rating).toMatchObject({ strength: 'weak', isCommon: true });
  expect(rating.suggestions.length).toBeGreaterThan(0);
  expect(await ratePassword('x9$Lq!72mZp#vR4t')).toEqual({
    strength: 'strong',
    score: 4,
    suggestions: [],
    isCommon: false,
  });
});

it('counts the username against a password', async () => {
  expect((await ratePassword('zqorvandelix-77')).strength).toBe('strong');
  expect((await ratePassword('zqorvandelix-77', ['zqorvandelix'])).strength).toBe('weak');
});
