import { expect, it } from 'vitest';
import { Assessment } from './assess.ts';

const NOW = Date.parse('2026-06-01');
const EXPOSED = { source: 'common-passwords', checkedAt: '2026-01-01T00:00:00.000Z' };
const BREACH = { title: 'Shop', date: '2026-03-01' };
const catalogue = { forItem: ({ isBreached }) => (isBreached ? [BREACH] : []) };

const WORST_FIRST = {
  unfinished: { awaitingSiteChange: true },
  'leaked and critical': { exposed: EXPOSED, critical: true },
  leaked: { exposed: EXPOSED, strength: 'weak' },
  breached: { isBreached: true, passwordChangedAt: '2026-02-01' },
  'weak and reused': { strength: 'weak', passwordHash: 'shared' },
  'weak and critical': { strength: 'weak', critical: true },
  reused: { passwordHash: 'shared' },
  weak: { strength: 'weak' },
  'perhaps breached': { isBreached: true },
  'old and critical': { passwordChangedAt: '2026-01-01', critical: true },
  old: { passwordChangedAt: '2024-01-01' },
};
const OTHERS = { medium: { strength: 'medium' }, sound: {}, excluded: { exposed: EXPOSED, excludedFromHealth: true } };

const items = Object.entries({ ...WORST_FIRST, ...OTHERS })
  .map(([id, more]) => ({ id, type: 'login', siteName: id, passwordHash: id, strength: 'strong', ...more }))
  .sort((a, b) => a.id.localeCompare(b.id));
const idsIn = (filter) => new Assessment(items, 365, NOW, catalogue).list(filter).map(({ id }) => id);

it('lists what needs fixing once each, the worst first, and a critical item before its equals', () => {
  expect(idsIn('fix')).toEqual(Object.keys(WORST_FIRST));
});

it('ranks a list of one problem too, and leaves all passwords in the order of their names', () => {
  expect(idsIn('weak')).toEqual(['leaked', 'weak and reused', 'weak and critical', 'weak']);
  expect(idsIn('all')).toEqual(items.map(({ id }) => id).filter((id) => id !== 'excluded'));
});
