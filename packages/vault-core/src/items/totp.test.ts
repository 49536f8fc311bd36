import { createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { oneTimeCode } from './totp.ts';

// "12345678901234567890", the secret of RFC 6238's test vectors.
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const codeOf = (typed, seconds = 59) => oneTimeCode(typed, seconds * 1000).code;
const grouped = (separator) => SECRET.toLowerCase().match(/.{4}/g).join(separator);

it.each([
  ['SHA1', SECRET, 1111111109, '07081804'],
  ['sha-256', `${SECRET}GEZDGNBVGY3TQOJQGEZA`, 59, '46119246'],
  ['HmacSHA512', `${SECRET.repeat(3)}GEZDGNA`, 20000000000, '47863826'],
])('agrees with RFC 6238 for %s', (algorithm, secret, seconds, code) => {
  expect(codeOf(`otpauth://totp/x?secret=${secret}&digits=8&algorithm=${algorithm}`, seconds)).toBe(code);
});

it.each([
  SECRET,
  ` ${grouped(' ')}\n`,
  grouped('-'),
  grouped('\u00a0'),
  `\u200b${SECRET}======`,
  `otpauth://totp/Shop:ada?secret=${grouped(' ')}&issuer=Shop`,
  `otpauth://totp/Shop:ada?secret=${grouped('%20')}%3D%3D`,
  `otpauth://totp/Shop:ada?secret=${grouped('+')}&digits=&period=`,
  `OTPAUTH://TOTP/100% sure? #1?Issuer=A&amp;SECRET=${SECRET}&amp;digits=6`,
  `key=${SECRET}&size=6&step=30`,
])('reads %j', (typed) => expect(codeOf(typed)).toBe('287082'));

it('reads a secret whose length leaves spare bits, with or without padding', () => {
  const short = SECRET.slice(0, 26);
  expect(codeOf(short)).toBe(codeOf(`${short}======`));
  for (const typed of [short, SECRET.slice(0, 8)]) expect(codeOf(typed)).toMatch(/^\d{6}$/);
});

it.each([
  `steam://${SECRET}`,
  `otpauth://steam/a?secret=${SECRET}`,
  `otpauth://totp/a?secret=${SECRET}&encoder=steam&digits=6`,
  `otpauth://totp/a?secret=${SECRET}&issuer=Steam`,
  `otpauth://totp/Steam?secret=${SECRET}&digits=5`,
  `otpauth://totp/Steam%3Aa?secret=${SECRET}`,
  `otpauth://totp/Steam:a?secret=${SECRET}&issuer=Valve&digits=5`,
  `otpauth://totp/a?secret=${SECRET}&issuer=Steam%20Guard&digits=5`,
  `otpauth://totp/a?secret=${SECRET}&digits=s`,
  `otpauth://totp/a?secret=${SECRET}&algorithm=STEAM`,
  `key=${SECRET}&type=Steam`,
])('gives Steam’s five characters for %s', (typed) => {
  const mac = createHmac('sha1', '12345678901234567890').update(Buffer.from('0000000000000001', 'hex')).digest();
  const base26 = (mac.readUInt32BE(mac[19] & 15) & 0x7fffffff).toString(26);
  const expected = [...base26]
    .reverse()
    .slice(0, 5)
    .map((digit) => '23456789BCDFGHJKMNPQRTVWXY'[parseInt(digit, 26)]);
  expect(codeOf(typed)).toBe(expected.join(''));
});

it.each([
  [`otpauth://totp/a?secret=${SECRET}&digits=5`, '87082'],
  [`otpauth://totp/Steam:a?secret=${SECRET}&digits=6`, '287082'],
  [`otpauth://totp/steam?secret=${SECRET}&issuer=Mail`, '287082'],
  [`otpauth://totp/Steamboat:a?secret=${SECRET}`, '287082'],
])('does not take %s for Steam’s', (typed, code) => expect(codeOf(typed)).toBe(code));

it('says when a code runs out', () => {
  expect(oneTimeCode(`otpauth://totp/a?secret=${SECRET}&period=60`, 61_000)).toMatchObject({
    period: 60,
    expiresAt: 120_000,
  });
});

it.each([
  ['GEZD GNB0 1189', /A to Z and the digits 2 to 7/],
  ['234567', /too short/],
  ['otpauth://totp/a?issuer=b', /no secret/],
  ['https://example.test/', /no secret/],
  [`otpauth://hotp/a?secret=${SECRET}&counter=1`, /counter-based/],
  [`otpauth://yaotp/a?secret=${SECRET}`, /kind of code/],
  [`key=${SECRET}&type=Hotp&counter=3`, /kind of code/],
  [`key=${SECRET}&encoding=UTF8`, /base 32/],
  ['otpauth-migration://offline?data=AAAA', /export from an authenticator/],
  [`otpauth://totp/a?secret=${SECRET}&algorithm=MD5`, /algorithm/],
  [`otpauth://totp/a?secret=${SECRET}&digits=six`, /digits/],
  [`otpauth://totp/a?secret=${SECRET}&period=0`, /period/],
])('gives a reason, and no code, for %s', (typed, problem) => {
  expect(oneTimeCode(typed)).toEqual({ problem: expect.stringMatching(problem) });
});
