import { expect, it } from 'vitest';
import { fromHealth, fromScans, fromSites, rank } from './rank.ts';

const finding = (subject, severity, more) => ({
  id: crypto.randomUUID(),
  type: 'other',
  severity,
  subject,
  description: 'Why.',
  recommendedAction: 'Do.',
  link: null,
  isResolved: false,
  ...more,
});
const some = (...entries) => ({ total: entries.length, entries });

it('ranks by severity and then by area, lists one breach once, and leaves out what is resolved', () => {
  const breach = { type: 'data_breach' };
  const ranked = rank([
    ...fromScans('Social media', '/social-media', [
      finding('@ada', 'high'),
      finding('@ada', 'high', { ...breach, address: 'Ada@example.test' }),
      finding('@done', 'high', { isResolved: true }),
    ]),
    ...fromScans('Dark web', '/security-center', [
      finding('ada@example.test', 'high', breach),
      finding('bob@example.test', 'high', breach),
    ]),
    ...fromSites({
      plainHttp: some({ id: '1', siteName: 'Forum' }),
      secondFactor: some({
        summary: { id: '2', siteName: 'Shop' },
        methods: ['sms', 'totp'],
        documentation: 'javascript:alert(1)',
      }),
    }),
    ...fromHealth({ counts: { exposed: 1, breached: 3, reused: 0, weak: 2, old: 0 }, catalogue: { certain: 1 } }),
    ...fromScans('Email', '/email-health', [finding('ada@example.test', 'high', breach)]),
  ]);
  expect(ranked.map(({ title, link }) => [title, link])).toEqual([
    ['Change 1 leaked password', '/health?filter=exposed'],
    ['ada@example.test', '/email-health'],
    ['Change 1 password after a breach', '/health?filter=breached'],
    ['Replace 2 guessable passwords', '/health?filter=weak'],
    ['bob@example.test', '/security-center'],
    ['@ada', '/social-media'],
    ['Use https for Forum', '/vault?edit=1'],
    ['Turn on two-factor authentication for Shop', '/vault?edit=2'],
    ['Check the age of 2 passwords', '/health?filter=breached'],
  ]);
  expect(ranked.at(-2).detail).toContain('with an authenticator app');
});
