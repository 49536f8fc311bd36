import { HoldfastError } from '@holdfast/contracts';
import { describe, expect, it } from 'vitest';
import { breachOf, newerThan } from '../items/site-breach.ts';
import { SiteList } from './site-list.ts';

const answer = (...domains) => ({
  source: null,
  fetchedAt: '2026-01-01T00:00:00.000Z',
  failure: null,
  canRetry: true,
  entries: domains.map((domain) => ({ domain })),
});
const login = (url, siteName = 'Site') => ({ type: 'login', siteName, urls: url && [{ id: '1', url }] });

describe('matching', () => {
  it.each([
    [login('https://www.shop.com/login'), ['Shop.com']],
    [login('ACCOUNTS.shop.com.'), ['Shop.com']],
    [login(undefined, 'shop.com'), ['Shop.com']],
    [login('https://x.com'), ['twitter.com']],
    [login('https://forum.game.com'), ['forum.game.com']],
    [login('https://game.com'), []],
    [login('https://myshop.com'), []],
    [login('https://shop.com.evil.net'), []],
    [login('https://someone.github.io'), []],
    [login('https://other.co.uk'), []],
    [login(undefined, 'Shop'), []],
  ])('%j', async (item, expected) => {
    const list = new SiteList(async () =>
      answer('Shop.com', 'twitter.com', 'forum.game.com', 'github.io', 'co.uk', ''),
    );
    await list.load();
    expect(list.forItem(item).map(({ domain }) => domain)).toEqual(expected);
  });
});

it('keeps its last list through a failure, and asks again only when due or told to', async () => {
  const replies = [
    () => answer('shop.com'),
    () => Promise.reject(new HoldfastError('unavailable', 'It is down.')),
    () => ({ ...answer(), fetchedAt: null, failure: 'Nonsense.' }),
  ];
  const list = new SiteList(async () => replies.shift()());
  expect([await list.load(), await list.load()]).toEqual([true, false]);
  for (const failure of ['It is down.', 'Nonsense.']) {
    await list.load(true);
    expect([list.status.failure, list.status.fetchedAt, list.forItem(login('shop.com')).length]).toEqual([
      failure,
      answer().fetchedAt,
      1,
    ]);
  }
});

describe('a login whose site lost passwords in 2012 and on 2020-06-15', () => {
  const breaches = [
    { title: 'Old', date: '2012-01-01' },
    { title: 'New', date: '2020-06-15' },
  ];
  const on = (day) => day && `${day}T12:00:00.000Z`;

  it.each([
    ['changed before it', '2015-01-01', '2019-01-01', true],
    ['changed that day', '2015-01-01', '2020-06-15', true],
    ['added before it and never changed', '2019-01-01', '2019-01-01', true],
    ['changed after it', '2015-01-01', '2020-06-16', undefined],
    ['added after it, with a password of any age', '2024-01-01', '2024-01-01', false],
    ['imported after it, without dates', '2024-01-01', undefined, false],
    ['imported before it, without a date of change', '2015-01-01', undefined, false],
  ])('%s', (_, created, changed, isCertain) => {
    const breach = breachOf({ createdAt: on(created), passwordChangedAt: on(changed) }, breaches);
    expect(breach).toEqual(isCertain === undefined ? undefined : { ...breaches[1], isCertain });
  });

  it('is cleared by the user’s word, until the next breach', () => {
    const item = newerThan(breaches[1]);
    expect(breachOf(item, breaches)).toBeUndefined();
    expect(breachOf(item, [{ title: 'Next', date: '2023-01-01' }])).toMatchObject({ isCertain: false });
  });
});
