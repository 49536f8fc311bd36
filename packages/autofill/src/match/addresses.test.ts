import { describe, expect, it } from 'vitest';
import { foreignAncestor, matchLogin } from './index.ts';

const matchOf = (saved, page, match, sisters) =>
  matchLogin([{ url: new URL(saved), match }], new URL(page), sisters)?.match;

describe('an address with no rule', () => {
  it.each([
    ['https://example.com/login', 'https://example.com/other', 'direct'],
    ['https://www.example.com', 'https://example.com.', 'direct'],
    ['http://example.com', 'https://www.example.com', 'direct'],
    ['https://bücher.example', 'https://xn--bcher-kva.example', 'direct'],
    ['https://example.co.uk', 'https://shop.example.co.uk', 'related'],
    ['https://example.com', 'http://example.com', undefined],
    ['https://example.com', 'http://shop.example.com', undefined],
    ['https://example.com', 'https://example.com.evil.net', undefined],
    ['https://example.com', 'https://example.com@evil.net', undefined],
    ['https://example.com', 'https://myexample.com', undefined],
    ['https://example.com', 'https://exаmple.com', undefined],
    ['https://example.co.uk', 'https://other.co.uk', undefined],
    ['https://ada.github.io', 'https://eve.github.io', undefined],
    ['https://vercel.app', 'https://www.vercel.app', undefined],
    ['https://example.com', 'ftp://example.com', undefined],
    ['http://192.168.1.1:8080', 'http://192.168.1.1:8080/admin', 'direct'],
    ['http://192.168.1.1:8080', 'http://192.168.1.1:9090', undefined],
    ['http://192.168.1.1', 'http://10.168.1.1', undefined],
    ['http://[::1]:3000', 'http://[::1]:3001', undefined],
    ['http://localhost:3000', 'http://localhost:3001', undefined],
    ['http://nas', 'http://nas', 'direct'],
    ['http://nas', 'http://nas:5000', undefined],
    ['http://nas', 'http://www.nas', undefined],
  ])('%s on %s is %s', (saved, page, expected) => {
    expect(matchOf(saved, page)).toBe(expected);
  });

  it('is only suggested on a sister site, and never over http or against a rule', () => {
    const sisters = ['example.com'];
    expect(matchOf('https://www.example.com', 'https://example.de', undefined, sisters)).toBe('related');
    expect(matchOf('https://example.com', 'http://example.de', undefined, sisters)).toBeUndefined();
    expect(matchOf('https://example.com', 'https://example.de', 'domain', sisters)).toBeUndefined();
    expect(matchOf('https://example.org', 'https://example.de', undefined, ['org', 'com'])).toBeUndefined();
  });
});

describe('a rule', () => {
  it.each([
    ['domain', 'https://a.example.com', 'https://b.example.com', 'direct'],
    ['domain', 'https://ada.github.io', 'https://eve.github.io', undefined],
    ['domain', 'https://example.com', 'http://example.com', undefined],
    ['host', 'https://a.example.com/x', 'https://a.example.com/y', 'direct'],
    ['host', 'https://a.example.com', 'https://b.example.com', undefined],
    ['host', 'https://a.example.com:8443', 'https://a.example.com', undefined],
    ['exact', 'https://example.com/in?a=1', 'https://example.com/in?a=1#top', 'direct'],
    ['exact', 'https://example.com/in?a=1', 'https://example.com/in?a=2', undefined],
    ['exact', 'https://example.com/#/admin', 'https://example.com/#/user', undefined],
    ['starts-with', 'https://example.com/team/', 'https://example.com/team/in', 'direct'],
    ['starts-with', 'https://example.com/team/', 'https://example.com/other', undefined],
    ['starts-with', 'https://example.com', 'https://example.com.evil.net', undefined],
    ['never', 'https://example.com', 'https://example.com', undefined],
    ['from-a-later-release', 'https://example.com', 'https://example.com', undefined],
  ])('%s: %s on %s is %s', (match, saved, page, expected) => {
    expect(matchOf(saved, page, match)).toBe(expected);
  });

  it('of never takes its host out of a wider address of the same login, but not out of its own', () => {
    const never = { url: new URL('https://forum.example.com'), match: 'never' };
    const page = new URL('https://forum.example.com/in');
    for (const match of [undefined, 'domain'])
      expect(matchLogin([{ url: new URL('https://example.com'), match }, never], page)).toBeUndefined();
    expect(matchLogin([{ url: page, match: 'exact' }, never], page)?.match).toBe('direct');
  });
});

it.each([
  [[], undefined],
  [['https://www.example.com/'], undefined],
  [['about:blank', 'https://example.com/'], undefined],
  [['https://evil.net/'], 'https://evil.net/'],
  [['https://evil.net/', 'https://example.com/'], 'https://evil.net/'],
  [['http://example.com/'], 'http://example.com/'],
  [['about:blank'], 'about:blank'],
])('a frame inside %j has the foreign ancestor %s', (ancestors, expected) => {
  expect(
    foreignAncestor(
      new URL('https://example.com'),
      ancestors.map((url) => new URL(url)),
    )?.href,
  ).toBe(expected);
});
