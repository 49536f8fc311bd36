import { expect, it } from 'vitest';
import { compareVersions, labelsOf } from './versions.ts';

it('shows each earlier state once, with what was added since apart from what changed', () => {
  const now = { type: 'login', siteName: 'Bank', password: 'new', totp: 'KEY', notes: 'Codes' };
  const first = { type: 'login', siteName: 'Bank', password: 'old' };
  const history = [{ ...now, favorite: true }, { ...now, notes: undefined }, { ...first, favorite: true }, first];
  const versions = compareVersions(
    now,
    history.map((item, version) => ({ version, item })),
  );
  expect(
    versions.map(({ version, changed, addedSince }) => [version, labelsOf(changed), labelsOf(addedSince)]),
  ).toEqual([
    [1, '', 'Notes'],
    [2, 'Password', 'Authenticator Key, Notes'],
  ]);
});
