import { expect, it } from 'vitest';
import { withHealth } from './from-health.ts';
import { fromFindings, readAttacks, readThreats } from './from-scans.ts';
import { fromSites } from './from-sites.ts';
import { rank } from './rank.ts';

const found = (area, name, severity, { email, ...more } = {}) =>
  fromFindings(
    area,
    `/${area}?tab=issues`,
    [{ id: name, name, email, checks: [] }],
    [
      {
        id: name,
        subjectId: name,
        type: 'other',
        severity,
        description: 'Why.',
        recommendedAction: 'Do.',
        link: null,
        isResolved: false,
        isCounted: true,
        ...more,
      },
    ],
  ).recommendations;
const some = (...entries) => ({ total: entries.length, entries });
const overview = (counts, certain = 0) => ({
  counts: { exposed: 0, breached: 0, reused: 0, weak: 0, old: 0, ...counts },
  catalogue: { certain },
});
const EVERY_LOGIN = { excluded: [], breached: [] };

it('ranks by severity and then by area, lists one breach once, and leaves out only what no longer counts', () => {
  const breach = { type: 'data_breach' };
  const scanned = [
    found('Social media', '@ada', 'high', { isResolved: true }),
    found('Social media', '@ada', 'high', { ...breach, email: 'Ada@example.test' }),
    found('Social media', '@done', 'high', { isResolved: true, isCounted: false }),
    found('Dark web', 'ada@example.test', 'high', breach),
    found('Dark web', 'bob@example.test', 'high', breach),
    found('Email', 'ada@example.test', 'high', breach),
  ].flat();
  const ranked = rank([
    ...fromSites({
      plainHttp: some({ id: '1', siteName: 'Forum' }),
      secondFactor: some({
        summary: { id: '2', siteName: 'Shop' },
        methods: ['sms', 'totp'],
        documentation: 'javascript:alert(1)',
      }),
    }),
    ...withHealth(scanned, overview({ exposed: 1, breached: 3, weak: 2 }, 1), EVERY_LOGIN),
  ]);
  expect(ranked.map(({ title, link }) => [title, link])).toEqual([
    ['Change 1 compromised password', '/health?filter=exposed'],
    ['ada@example.test', '/Email?tab=issues&show=ada@example.test'],
    ['Change 1 password after a breach', '/health?filter=breached'],
    ['Replace 2 weak passwords', '/health?filter=weak'],
    ['bob@example.test', '/Dark web?tab=issues&show=bob@example.test'],
    ['@ada', '/Social media?tab=issues&show=@ada'],
    ['Use https for Forum', '/vault?edit=1'],
    ['Turn on two-factor authentication for Shop', '/vault?view=2'],
    ['Check the age of 2 passwords', '/health?filter=breached'],
  ]);
  expect(ranked.filter(({ isMarked }) => isMarked)).toMatchObject([{ title: '@ada' }]);
  expect(ranked.at(-2).siteLink).toBeUndefined();
  expect(ranked.at(-2).detail).toContain('with an authenticator app');
});

it('lists a linked login’s problem once, whether or not Password Health counts that login', () => {
  const weak = { type: 'weak_password', link: '/vault?edit=1' };
  const scanned = [...found('Social media', '@ada', 'high', weak), ...found('Email', 'ada@example.test', 'high', weak)];
  const list = (scope) => rank(withHealth(scanned, overview({ weak: 2 }), scope));
  expect(list(EVERY_LOGIN)).toMatchObject([
    { title: 'Replace 2 weak passwords', area: 'Email', detail: expect.stringContaining('@ada and ada@example.test') },
  ]);
  expect(list({ ...EVERY_LOGIN, excluded: ['1'] })).toMatchObject([
    { title: 'ada@example.test', link: '/health?fix=1' },
    { title: 'Replace 2 weak passwords', area: 'Vault' },
  ]);
});

it('lists live threats at their own severity, and each hold on a backup', async () => {
  const threat = (status) => ({ id: status, status, severity: 'low', threatName: 'Test file', filePath: 'a.com' });
  const threats = await readThreats(async () => ['active', 'quarantined', 'dealt_with', 'gone'].map(threat));
  expect(threats.recommendations).toMatchObject([
    { id: 'active', severity: 'low', link: '/security-center?tab=anti-virus&show=active' },
  ]);
  const attacks = await readAttacks(async () => [
    { id: 'suspect', kept: null, holds: 'good', suspicion: { kind: 'gone', files: 40, of: 50 } },
    { id: 'good', kept: 'held' },
    { id: 'other', kept: 'newest-good' },
  ]);
  expect(attacks.recommendations).toMatchObject([{ id: 'good', detail: expect.stringContaining('40 of 50') }]);
});
