import { expect, it } from 'vitest';
import { readableAddress, readableHost } from './readable-address.ts';

const stored = (host) => new URL(`https://${host}`).hostname;

it.each(['bäckerei.example', 'www.łódź.example', '例え.example', 'пример.рф'])(
  'shows %s in its own letters',
  (host) => {
    expect(readableHost(stored(host))).toBe(host);
    expect(readableAddress(`https://${stored(host)}:8443/xn--a?b`)).toBe(`https://${host}:8443/xn--a?b`);
  },
);

it.each([
  ['mixed alphabets', 'p\u0430ypal.example'],
  ['Cyrillic that spells a Latin name', '\u0430\u0440\u0440\u04cf\u0435.example'],
  ['a dotless i', 'gma\u0131l.example'],
  ['a letter that reads as a slash', 'bank.example.\u30ce.example'],
  ['a symbol', '\u2603.example'],
])('leaves a host with %s as it is stored', (_, host) => {
  expect(readableHost(stored(host))).toBe(stored(host));
});

it.each(['xn--', 'xn--99999999999.example', 'xn--bank-.example', 'not xn-- an address'])('leaves %s alone', (text) => {
  expect([readableHost(text), readableAddress(text)]).toEqual([text, text]);
});
