import type { HealthOverview } from '@holdfast/platform';
import { expect, it } from 'vitest';
import { describeAttention } from './attention.ts';

const AT = '2026-01-01T00:00:00.000Z';
const NO_PROBLEMS = { fix: 0, weak: 0, reused: 0, exposed: 0, breached: 0, old: 0, duplicate: 0, excluded: 0 };
const CLEAN: HealthOverview = {
  counts: { ...NO_PROBLEMS, all: 9, strong: 9 },
  rating: { waiting: 0, total: 9, hasFailed: false },
  maxAgeDays: 365,
  leakCheck: { host: 'a.test', consent: 'given', checking: false, checked: 9, total: 9, checkedAt: AT, failure: null },
  catalogue: {
    source: null,
    fetchedAt: AT,
    isLoading: false,
    failure: null,
    canRetry: true,
    withoutSite: 0,
    certain: 0,
  },
};

type Part = 'counts' | 'rating' | 'leakCheck' | 'catalogue';
const lineWith = (part: Part, change: object) => describeAttention({ ...CLEAN, [part]: { ...CLEAN[part], ...change } });

it('is green when every check has run and found nothing', () => {
  expect(describeAttention(CLEAN)).toEqual({ text: 'No problems found in your passwords', tone: 'good' });
});

it.each<[Part, object, string]>([
  ['rating', { waiting: 1 }, 'Still checking.'],
  ['rating', { waiting: 1, hasFailed: true }, 'Some are not rated.'],
  ['leakCheck', { consent: 'none' }, 'Leaks not checked.'],
  ['leakCheck', { consent: 'lapsed' }, 'Leaks not checked.'],
  ['leakCheck', { checked: 0 }, 'Leaks not checked.'],
  ['leakCheck', { checked: 8 }, 'Leaks partly checked.'],
  ['catalogue', { fetchedAt: null }, 'Breaches not checked.'],
  ['catalogue', { withoutSite: 1 }, 'Breaches partly checked.'],
  ['catalogue', { failure: 'The source is down.' }, 'Breaches partly checked.'],
])('names the check that is missing with %s %o', (part, change, gap) => {
  expect(lineWith(part, change)).toEqual({ text: `Nothing to fix so far. ${gap}`, tone: 'neutral' });
});

it.each([
  [{ fix: 1 }, '1 password needs attention', 'warning'],
  [{ fix: 5 }, '5 passwords need attention', 'warning'],
  [{ fix: 1, exposed: 1 }, '1 leaked password', 'danger'],
  [{ fix: 5, exposed: 2 }, '2 leaked passwords, 3 more to fix', 'danger'],
  [{ all: 0 }, 'No passwords to check yet', 'neutral'],
])('describes the counts %o', (counts, text, tone) => {
  expect(lineWith('counts', counts)).toEqual({ text, tone });
});
