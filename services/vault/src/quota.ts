/**
 * How much of the disk one vault may take. Two margins, each a share of the quota, keep a full vault usable:
 * one for the tombstones that deletions leave, and a reserve for writes that must grow it before it can shrink.
 */
import { ApiError, LIMITS, recordCost, type VaultUsage } from '@holdfast/contracts';
import { formatBytes, formatNumber } from '@holdfast/humanize';
import { countSetting, type Environment, readSettings } from '@holdfast/service-kit';
import type { Kysely, Selectable } from 'kysely';
import * as z from 'zod';
import type { VaultTables } from './tables.ts';

const MARGIN_SHARE = 0.25;
/** Enough to move the largest item to the trash, or to repair it. */
const MIN_RESERVE_BYTES = 4 * LIMITS.recordBytes;

const settingsSchema = z.object({ HOLDFAST_VAULT_QUOTA_MB: countSetting(1, 100_000).default(300) });

export const readQuota = (env: Environment) => readSettings(settingsSchema, env).HOLDFAST_VAULT_QUOTA_MB * 1e6;

export const SIZE_COLUMNS = ['record_count', 'byte_count', 'tombstone_bytes', 'overdraft_bytes'] as const;
type Size = Pick<Selectable<VaultTables['vaults']>, (typeof SIZE_COLUMNS)[number]>;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const tombstoneCost = (lengths: number[]) =>
  sum(lengths.filter((length) => length <= LIMITS.tombstoneBytes).map(recordCost));

export function usedBytes({ record_count, byte_count, tombstone_bytes }: Size, quotaBytes: number): number {
  return byte_count + record_count * recordCost(0) - Math.min(tombstone_bytes, quotaBytes * MARGIN_SHARE);
}

export async function readUsage(db: Kysely<VaultTables>, userId: string, quotaBytes: number): Promise<VaultUsage> {
  const size = await db.selectFrom('vaults').select(SIZE_COLUMNS).where('user_id', '=', userId).executeTakeFirst();
  return { usedBytes: size ? usedBytes(size, quotaBytes) : 0, quotaBytes };
}

interface Growth {
  /** The lengths of the envelopes that a write stores, and of those that it replaces. */
  stored: number[];
  replaced: number[];
  usesReserve?: boolean;
}

/** The vault's size after a write, or a refusal. A write that takes no more room is always let through. */
export function chargeWrite(before: Size, { stored, replaced, usesReserve }: Growth, quotaBytes: number): Size {
  const after = {
    record_count: before.record_count + stored.length - replaced.length,
    byte_count: before.byte_count + sum(stored) - sum(replaced),
    tombstone_bytes: before.tombstone_bytes + tombstoneCost(stored) - tombstoneCost(replaced),
    overdraft_bytes: 0,
  };
  const [usedBefore, usedAfter] = [usedBytes(before, quotaBytes), usedBytes(after, quotaBytes)];
  const growth = usedAfter - usedBefore;
  // Only growth past the quota draws on the reserve, so a vault that was already far over it has all of its own.
  after.overdraft_bytes = Math.max(0, Math.min(before.overdraft_bytes + growth, usedAfter - quotaBytes));
  if (growth <= 0) return after;

  const refusal = (message: string) => new ApiError('vault-full', message, { usedBytes: usedBefore, quotaBytes });
  const reserve = Math.max(quotaBytes * MARGIN_SHARE, MIN_RESERVE_BYTES);
  if (usesReserve ? after.overdraft_bytes > reserve : usedAfter > quotaBytes) {
    const [limit, used] = [formatBytes(quotaBytes), formatBytes(usedBefore)];
    throw refusal(
      `There is no room for this in your vault, which may take ${limit} with its history and already takes ${used}.`,
    );
  }
  if (!usesReserve && after.record_count > LIMITS.vaultRecords)
    throw refusal(`A vault holds at most ${formatNumber(LIMITS.vaultRecords)} records, counting its history.`);
  return after;
}
