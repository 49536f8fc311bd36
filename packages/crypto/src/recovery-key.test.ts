import { expect, it } from 'vitest';
import { formatRecoveryKey, parseRecoveryKey } from './index.ts';

const KEY = '0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXYZ';

it.each([KEY.toLowerCase(), ` ${KEY.replaceAll('-', ' ')}\n`, KEY.replaceAll('-', '\u2013'), KEY.replace('01', 'Ol')])(
  'reads %j',
  (typed) => expect(formatRecoveryKey(parseRecoveryKey(typed))).toBe(KEY),
);

it.each(['', KEY.slice(1), `${KEY}0`, KEY.replace('V', 'U')])('refuses %j', (typed) => {
  expect(() => parseRecoveryKey(typed)).toThrow(/32 letters and digits/);
});
