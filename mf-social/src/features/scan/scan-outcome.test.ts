import { expect, it } from 'vitest';
import { describeOutcome } from './scan-outcome.ts';

const ran = { name: 'password-strength', reason: null };
const failed = { name: 'breaches', reason: 'The source is down.' };
const archived = { name: 'archive-two-factor', reason: null };
const answered = { name: 'breaches', reason: null };
const KEPT = { reused: 1, reusedAgeSeconds: 3 * 3600 };

it.each([
  [[[ran]], { isAll: false, newIssues: 1 }, 'Account Scanned', 'Found 1 new issue.'],
  [[[ran], [ran, failed]], {}, 'All Accounts Scanned', 'Found 0 new issues. Only 2 of 3 checks ran.'],
  [[[ran], [failed]], { newIssues: 2 }, '1 of 2 Accounts Scanned', 'Found 2 new issues. Only 1 of 2 checks ran.'],
  [[[failed, archived]], { isAll: false }, 'Not Checked', 'No check could run. The account says why.'],
  [[[ran]], { finished: false }, 'Still Scanning', 'Found 0 new issues so far. The rest will appear here.'],
  [[[ran, answered]], KEPT, 'All Accounts Scanned', expect.stringMatching(/Only 1 of 2 checks ran\..*3 hours ago/)],
  [[[answered]], KEPT, 'Not Checked Again', expect.stringMatching(/^(?!Found).*3 hours ago/)],
])('claims no more than ran: %#', (lists, more, title, description) => {
  const accounts = lists.map((checks) => ({ checks }));
  expect(describeOutcome({ accounts, isAll: true, newIssues: 0, finished: true, reused: 0, ...more })).toEqual({
    title,
    description,
    ...(title === 'Not Checked' && { destructive: true }),
  });
});
