import { expect, it } from 'vitest';
import { resultsAddress } from './search-results.ts';

const LISTS = ['/vault', '/vault/trash'].map((path) => ({ path, itemParam: 'view' }));
const WIDE = { hasPane: true, vault: '/vault', pages: [...LISTS, { path: '/health', exceptParam: 'fix' }] };
const PHONE = { ...WIDE, hasPane: false };

it.each([
  ['/', WIDE, '/vault'],
  ['/vault/import', WIDE, '/vault'],
  ['/vault?show=favorites', PHONE, undefined],
  ['/vault/trash', PHONE, undefined],
  ['/vault?show=favorites&view=1', WIDE, undefined],
  ['/vault?show=favorites&view=1', PHONE, '/vault?show=favorites'],
  ['/vault/trash?view=1', PHONE, '/vault/trash'],
  ['/health?filter=weak', WIDE, undefined],
  ['/health?fix', WIDE, '/vault'],
  ['/health', { ...WIDE, pages: LISTS }, '/vault'],
  ['/vault', { ...WIDE, pages: [] }, undefined],
])('shows a search at %s (case %#)', (address, screen, results) => {
  expect(resultsAddress(new URL(address, 'https://holdfast.test'), screen)).toBe(results);
});
