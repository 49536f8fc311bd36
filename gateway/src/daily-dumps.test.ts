import { expect, it } from 'vitest';
import { evaluateDumps } from './daily-dumps.ts';

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const standing = (more) => ({ folder: '/dumps', lastAt: inHours(-5), future: [], failure: null, ...more });

it.each([
  ['a recent one', standing(), 'ok', 'ok'],
  ['none yet', standing({ lastAt: null }), 'unchecked', 'problem'],
  ['only an old one', standing({ lastAt: inHours(-49) }), 'unchecked', 'problem'],
  ['no process that takes them', undefined, 'unchecked', 'problem'],
  ['a failure', standing({ failure: 'EACCES' }), 'problem', 'problem'],
  ['one dated in the future', standing({ future: ['daily-2099'] }), 'problem', 'problem'],
  ['a process whose clock runs ahead', standing({ lastAt: inHours(30) }), 'problem', 'problem'],
])('judges %s, just after a start and later', (_, reported, atStart, later) => {
  expect([evaluateDumps(reported, true).state, evaluateDumps(reported, false).state]).toEqual([atStart, later]);
});
