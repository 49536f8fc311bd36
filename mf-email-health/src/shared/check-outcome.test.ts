import { expect, it } from 'vitest';
import { describeCheck } from './check-outcome.ts';

const account = { score: { checksRun: 12, checksTotal: 14 }, missingChecks: [] };
const fresh = { finished: true, reused: 0, reusedAgeSeconds: 0 };

it('calls a check complete only if the needed checks ran', () => {
  expect(describeCheck(account, fresh, 1)).toEqual({
    title: 'Health Check Complete',
    description: '12 of 14 checks ran, and found 1 new issue.',
  });
  expect(describeCheck({ ...account, missingChecks: [{}] }, fresh, 0).title).toBe('Partly Checked');
  expect(describeCheck(account, { ...fresh, finished: false }, 0).title).toBe('Health Check Started');
});

it('says how old a kept answer is, and does not count it as run', () => {
  const { description } = describeCheck(account, { ...fresh, reused: 1, reusedAgeSeconds: 3 * 3600 }, 0);
  expect(description).toMatch(/^11 of 14 checks ran.*3 hours ago\.$/);
});
