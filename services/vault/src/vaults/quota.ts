/**
 * How much of the disk one owner's vaults may take together. Two margins, each a share of the quota, keep full vaults
 * usable: one for the tombstones that deletions leave, and a reserve for writes that must grow one before it can shrink.
 */
import { ApiError, LIMITS, recordCost } from '@holdfast/contracts';
import { formatBytes, formatNumber } from '@holdfast/humanize';
import { type Selectable, sql } from 'kysely';
import type { VaultTables } from '../tables.ts';

const MARGIN_SHARE = 0.25;
/** Enough to move the largest item to the trash, or to repair it. */
const MIN_RESERVE_BYTES = 4 * LIMITS.recordBytes;

export type Counters = Pick<
  Selectable<VaultTables['vaults']>,
  'record_count' | 'byte_count' | 'tombstone_bytes' | 'overdraft_bytes'
>;

export interface VaultSize extends Counters {
  /** Null for the owner's own vault, whose head is free. Other heads are charged, or each vault would bring free room. */
  charged_head_bytes: number | null;
}

/** Selects a `VaultSize` from `vaults`. */
export const SIZE_COLUMNS = sql`record_count, byte_count, tombstone_bytes, overdraft_bytes,
  case when id <> owner_id then coalesce(octet_length(head), 0) end as charged_head_bytes`;

export const isTombstoneSized = (envelopeBytes: number) => envelopeBytes <= LIMITS.tombstoneBytes;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const tombstoneCost = (lengths: number[]) => sum(lengths.filter(isTombstoneSized).map(recordCost));

export function usedBytes(ownerSizes: VaultSize[], quotaBytes: number): number {
  const total = (column: keyof VaultSize) => sum(ownerSizes.map((size) => size[column] ?? 0));
  const stored = total('byte_count') + total('charged_head_bytes') + total('record_count') * recordCost(0);
  return stored - Math.min(total('tombstone_bytes'), quotaBytes * MARGIN_SHARE);
}

interface Growth {
  /** The lengths of the envelopes that a write stores, and of those that it replaces. */
  stored: number[];
  replaced: number[];
  headBytes: number;
  usesReserve?: boolean;
}

/** The vault's counters after a write, or a refusal. A write that takes no more room is always let through. */
export function chargeWrite(
  vault: VaultSize & { ownerSizes: VaultSize[] },
  { stored, replaced, headBytes, usesReserve }: Growth,
  quotaBytes: number,
): Counters {
  const { ownerSizes } = vault;
  const change: VaultSize = {
    record_count: stored.length - replaced.length,
    byte_count: sum(stored) - sum(replaced),
    tombstone_bytes: tombstoneCost(stored) - tombstoneCost(replaced),
    overdraft_bytes: 0,
    charged_head_bytes: vault.charged_head_bytes === null ? null : headBytes - vault.charged_head_bytes,
  };
  const [usedBefore, usedAfter] = [usedBytes(ownerSizes, quotaBytes), usedBytes([...ownerSizes, change], quotaBytes)];
  const growth = usedAfter - usedBefore;
  const overdraftBefore = sum(ownerSizes.map(({ overdraft_bytes }) => overdraft_bytes));
  // Only growth past the quota draws on the reserve, so an owner who was already far over it has all of theirs.
  const overdraftAfter = Math.max(0, Math.min(overdraftBefore + growth, usedAfter - quotaBytes));
  const after = {
    record_count: vault.record_count + change.record_count,
    byte_count: vault.byte_count + change.byte_count,
    tombstone_bytes: vault.tombstone_bytes + change.tombstone_bytes,
    overdraft_bytes: vault.overdraft_bytes + overdraftAfter - overdraftBefore,
  };
  if (growth <= 0) return after;

  const refusal = (message: string) => new ApiError('vault-full', message, { usedBytes: usedBefore, quotaBytes });
  const reserve = Math.max(quotaBytes * MARGIN_SHARE, MIN_RESERVE_BYTES);
  if (usesReserve ? overdraftAfter > reserve : usedAfter > quotaBytes) {
    const [limit, used] = [formatBytes(quotaBytes), formatBytes(usedBefore)];
    throw refusal(
      `There is no room for this in your vault, which may take ${limit} with its history and already takes ${used}.`,
    );
  }
  if (!usesReserve && after.record_count > LIMITS.vaultRecords)
    throw refusal(`A vault holds at most ${formatNumber(LIMITS.vaultRecords)} records, counting its history.`);
  return after;
}
