import fs from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { MIB } from './measure.ts';
import { openDiskGuard } from './guard.ts';

const quiet = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
afterEach(() => vi.restoreAllMocks());

it.each([
  [100_000, 200, 120],
  [4000, 35, 20],
])('on Postgres’s disk of %i MiB, takes deletions with %i free but not with %i', (blocks, enough, tooLittle) => {
  const statfs = vi.spyOn(fs, 'statfsSync');
  const diskGuard = openDiskGuard('disk', quiet);
  statfs.mockReturnValue({ bsize: MIB, blocks, bavail: enough });
  expect(() => diskGuard.allocate(1000, false)).toThrow('disk is full');
  diskGuard.allocate(1000, true)();
  statfs.mockReturnValue({ bsize: MIB, blocks, bavail: tooLittle });
  expect(() => diskGuard.allocate(1000, true)).toThrow('disk is full');
});
