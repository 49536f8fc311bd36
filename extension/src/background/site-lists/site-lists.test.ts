import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { cachedList } from './cached-list.ts';
import { findChangePasswordPage, findPasswordRules, findSisterSites } from './look-up.ts';
import { findWellKnownPage } from './well-known.ts';

afterEach(() => {
  vi.useRealTimers();
});

it('shares logins in the direction that the list gives', () => {
  const both = ['shop.example', 'shop.co.uk'];
  const entries = [
    { from: both, to: both },
    { from: ['old.example'], to: ['new.example', 'id.big.example'] },
    { from: ['bank.example'], to: ['co.uk', 'github.io', '127.0.0.1'] },
  ];
  const of = (host) => findSisterSites(entries, host);
  expect(['shop.example', 'www.shop.co.uk', 'new.example', 'id.big.example'].map(of)).toEqual([
    ['shop.co.uk'],
    ['shop.example'],
    ['old.example'],
    ['old.example'],
  ]);
  const strangers = ['old.example', 'big.example', 'myshop.example', 'shop.example.evil.test', 'eve.github.io'];
  expect([...strangers, '127.0.0.1', ''].flatMap(of)).toEqual([]);
});

it('takes the most specific rules that cover a host', () => {
  const entries = [
    { domain: 'shop.example', rules: 'all', includesSubdomains: true },
    { domain: 'pay.shop.example', rules: 'pay', includesSubdomains: false },
  ];
  const hosts = ['www.shop.example', 'pay.shop.example', 'eu.pay.shop.example', 'other.example'];
  expect(hosts.map((host) => findPasswordRules(entries, host))).toEqual(['all', 'pay', 'all', undefined]);
});

it('takes a change-password page only if it is https and on the login’s site', () => {
  const find = (url, domain = 'shop.example') =>
    findChangePasswordPage([{ domain, url }], new URL(`https://www.${domain}/login`));
  expect(find('https://my.shop.example/password')).toBe('https://my.shop.example/password');
  for (const url of [
    'http://shop.example/',
    'https://shop.example.evil.test/',
    'https://shop.example@evil.test/',
    'https://eve:secret@shop.example/',
    'javascript://shop.example/%0Aalert(1)',
    '/password',
  ])
    expect(find(url), url).toBeUndefined();
  expect(find('https://eve.github.io/', 'ada.github.io')).toBeUndefined();
});

it('believes the well-known address only of a site that can also say "not found"', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetch.mockRestore());
  const find = (page, missing) => {
    fetch.mockImplementation(async (url) => new Response('', { status: url.endsWith('password') ? page : missing() }));
    return findWellKnownPage('https://shop.example');
  };
  expect(await find(200, () => 404)).toBe('https://shop.example/.well-known/change-password');
  expect(await find(200, () => 200)).toBeUndefined();
  expect(await find(404, () => 404)).toBeUndefined();
  expect(await find(200, () => expect.unreachable('The network is down.'))).toBeUndefined();
});

it('answers from the device at once, asks daily, and keeps its copy through failures and restarts', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  let stored;
  const server = vi.fn(async () => 'https://one.example');
  const fetch = vi.fn();
  const start = () => cachedList({ load: async () => stored, store: async (copy) => (stored = copy), server, fetch });
  const after = async (hours) => {
    vi.setSystemTime(Date.now() + hours * 3_600_000);
    const list = start();
    await Promise.all([list.refresh(), list.refresh()]);
    return [await list.entries(), fetch.mock.calls.length];
  };

  fetch.mockReturnValue(new Promise(() => undefined));
  expect(await start().entries()).toEqual([]);
  fetch.mockResolvedValue(undefined);
  await start().refresh();
  fetch.mockClear().mockResolvedValue({ entries: ['a'], fetchedAt: 'today' });
  expect([await after(0), await after(23)]).toEqual([
    [['a'], 1],
    [['a'], 1],
  ]);
  fetch.mockRejectedValue(new Error('offline'));
  expect([await after(1), await after(0.1)]).toEqual([
    [['a'], 2],
    [['a'], 2],
  ]);
  fetch.mockResolvedValue({ entries: [], fetchedAt: null });
  expect(await after(0.2)).toEqual([['a'], 3]);
  fetch.mockResolvedValue({ entries: ['b'], fetchedAt: 'today' });
  expect(await after(0.3)).toEqual([['b'], 4]);
  server.mockResolvedValue('https://another.example');
  fetch.mockRejectedValue(new Error('offline'));
  expect(await after(0)).toEqual([[], 5]);
});
