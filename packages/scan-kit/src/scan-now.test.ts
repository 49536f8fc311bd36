import { describeReuse } from '@holdfast/security-core';
import { expect, it } from 'vitest';
import { summarize } from './scan-now.ts';

const SINCE = '2026-03-01T12:00:00.000Z';
const check = (name, time, reason = null) => ({ name, reason, checkedAt: `2026-03-01T${time}.000Z` });

it('counts a look-up as checked only if it was answered during the scan', () => {
  const checks = [
    check('breaches', '12:00:00'),
    check('breaches', '11:59:59'),
    check('breaches', '08:00:00'),
    check('breaches', '01:00:00', 'It is out of service.'),
    check('strength', '11:59:59'),
  ];
  const summary = summarize(checks, [], SINCE);
  expect(summary).toEqual({ newIssues: 0, checked: 2, notChecked: 1, reused: 2, reusedAgeSeconds: 4 * 3600 });
  expect(describeReuse(summary)).toMatch(/^2 breach look-ups were not repeated.* oldest answer is from 4 hours ago\.$/);
});

it.each([
  ['12:00:01', /^$/],
  ['11:59:30', /^1 breach look-up was not repeated.* Its answer is from less than a minute ago\.$/],
  ['10:30:00', /from 90 minutes ago\.$/],
])('says how old an answer from %s is at noon', (time, sentence) => {
  expect(describeReuse(summarize([check('breaches', time)], [], SINCE))).toMatch(sentence);
});
