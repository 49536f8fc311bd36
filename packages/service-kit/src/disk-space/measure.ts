import fs from 'node:fs';
import { ApiError } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { codeOf } from '../startup-error.ts';

export const MIB = 1024 * 1024;

export interface DiskSpace {
  free: number;
  total: number;
}

export function measureDisk(folder: string): DiskSpace {
  const { bsize, blocks, bavail } = fs.statfsSync(folder);
  // Some network file systems report no size at all. Only a failed write can tell that those are full.
  return blocks === 0 ? { free: Infinity, total: Infinity } : { free: bavail * bsize, total: blocks * bsize };
}

/** Below this much free space, the database takes nothing new. */
export const minFreeForSaves = ({ total }: DiskSpace) => Math.min(256 * MIB, Math.max(total / 100, 16 * MIB));

/** Backups and daily dumps stop sooner, so that they never take the space that a save needs. */
export const minFreeForBackups = ({ total }: DiskSpace) =>
  Math.max(Math.min(1024 * MIB, total / 20), Math.min(64 * MIB, total / 4));

/** The bytes that backups and daily dumps may still take in a folder. It is negative when the disk is low. */
export function bytesFreeForBackups(folder: string): number {
  const space = measureDisk(folder);
  return space.free - minFreeForBackups(space);
}

/** From a file system, a quota or Postgres. */
export const isDiskFull = (error: unknown) => ['ENOSPC', 'EDQUOT', '53100'].includes(codeOf(error) ?? '');

export const diskFull = () =>
  new ApiError('storage-full', 'The server’s disk is full, so it takes nothing new until its operator makes room.');

export const describeSpace = ({ free, total }: DiskSpace) =>
  `${formatBytes(free, { binary: true })} of ${formatBytes(total, { binary: true })} is free`;
