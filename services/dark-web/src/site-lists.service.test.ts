import { beforeEach, describe, expect, it } from 'vitest';
import { breach } from '../testing/harness.ts';
import { CANVA, useDarkWeb, ZYNGA } from '../testing/use-dark-web.ts';

const { service, hibp, directory, resources } = await useDarkWeb();
let user;

beforeEach(() => {
  user = service.newUser();
});

describe('the lists of sites', () => {
  const get = async (path) => (await user.call('GET', path)).body;
  const LISTS = [
    ['catalogue', hibp, [{ domain: 'canva.example', title: 'Canva', date: '2019-05-24' }]],
    [
      'two-factor-sites',
      directory,
      [
        { domain: 'a.example', methods: ['totp'], documentation: 'https://a.example/2fa' },
        { domain: 'c.example', methods: ['sms'], documentation: null },
      ],
    ],
  ];

  beforeEach(() => {
    hibp.catalogue = [
      { ...CANVA, Domain: 'Canva.example' },
      ZYNGA,
      breach('Combo', { Domain: '' }),
      breach('Fake', { IsFabricated: true }),
      breach('Spam', { IsSpamList: true }),
    ];
    directory.sites = {
      'a.example': { methods: ['totp'], documentation: 'https://a.example/2fa' },
      'b.example': {},
      'c.example': { methods: ['sms'], documentation: 'javascript:alert(1)' },
    };
  });

  it.each(LISTS)('fetches the %s once a day, and keeps the last good copy', async (path, standIn, entries) => {
    const [good, ...others] = await Promise.all([get(path), get(path), get(path)]);
    expect(good).toMatchObject({ entries, failure: null, fetchedAt: expect.any(String) });
    await service.passTime(23 * 3600);
    expect([...others, await get(path)]).toEqual([good, good, good]);
    expect(standIn.requests).toHaveLength(1);
    expect(standIn.requests[0].headers).not.toHaveProperty('hibp-api-key');

    await service.passTime(3600);
    for (const fault of ['not found', 'a web page', 'an empty list', 'another shape', 'no answer']) {
      standIn.fault = fault;
      const [started, asked] = [performance.now(), standIn.requests.length];
      for (let again = 0; again < 2; again++)
        expect(await get(path), fault).toEqual({ ...good, failure: expect.any(String), canRetry: true });
      expect(performance.now() - started).toBeLessThan(4000);
      expect(standIn.requests).toHaveLength(asked + 1);
      await service.passTime(3);
    }

    Object.assign(standIn, { fault: 'throttled', retryAfter: 120 });
    await get(path);
    standIn.fault = undefined;
    await service.passTime(100);
    expect((await get(path)).failure).toMatch(/slow down/);
    await service.passTime(20);
    expect(await get(path)).toMatchObject({ entries, failure: null });
  });
});

it.each([
  [
    'password-rules',
    'password-rules.json',
    {
      'A.example': { 'password-rules': 'maxlength: 16; allowed: lower, [§];' },
      'b.example': { 'password-rules': 'minlength: 8;', 'exact-domain-match-only': true },
      'c.example': { 'password-rules': 'minlength: \0' },
      'd.example': null,
      'not a domain': { 'password-rules': 'minlength: 8;' },
    },
    [
      { domain: 'a.example', rules: 'maxlength: 16; allowed: lower, [§];', includesSubdomains: true },
      { domain: 'b.example', rules: 'minlength: 8;', includesSubdomains: false },
    ],
  ],
  [
    'sister-sites',
    'shared-credentials.json',
    [
      { shared: ['a.example', 7, 'com', 'b.example'] },
      { from: ['old.example'], to: ['new.example'], fromDomainsAreObsoleted: true },
      { from: ['alone.example'], to: [] },
      'text',
    ],
    [
      { from: ['a.example', 'b.example'], to: ['a.example', 'b.example'] },
      { from: ['old.example'], to: ['new.example'] },
    ],
  ],
  [
    'change-password-pages',
    'change-password-URLs.json',
    {
      'a.example': 'https://my.a.example/password',
      'b.example': 'javascript:alert(1)',
      'c.example': 'http://c.example',
    },
    [{ domain: 'a.example', url: 'https://my.a.example/password' }],
  ],
])(
  'gives every plan the %s without their bad entries, and keeps the last good copy',
  async (path, name, file, entries) => {
    const get = async () => (await service.newUser('none').call('GET', path)).body;
    resources.files = { [name]: file };
    const good = await get();
    expect(good).toMatchObject({ entries, failure: null, source: { name: expect.stringContaining('Apple') } });
    expect([await get(), resources.requests.length]).toEqual([good, 1]);
    for (const fault of ['an empty list', 'another shape']) {
      resources.fault = fault;
      await service.passTime(24 * 3600);
      expect(await get(), fault).toEqual({ ...good, failure: expect.stringMatching(/cannot use/) });
    }
  },
);
