import { LIMITS } from '@holdfast/contracts';
import type { SyncEngine } from '../sync/engine.ts';
import { listedItems } from './listing.ts';
import { itemReader, type ItemReader } from './read-items.ts';
import { itemWriter, type ItemWriter } from './write-items.ts';

/** What can be done with the items of an open vault. */
export type VaultItems = ItemReader & ItemWriter;

export function vaultItems(engine: SyncEngine, serverTime?: number): VaultItems {
  return { ...itemReader(engine), ...itemWriter(engine, serverTime) };
}

/** Both clocks must agree that the time is up: a device's wrong date must not empty its trash. */
export async function emptyOldTrash(engine: SyncEngine, serverTime: number): Promise<void> {
  const cutOff = Math.min(serverTime, Date.now()) - LIMITS.trashDays * 24 * 3_600_000;
  const old = listedItems(engine.view, { trashed: true }).filter(
    ({ summary: { deletedAt, damage } }) => !damage && Date.parse(deletedAt ?? '') < cutOff,
  );
  if (old.length > 0) await itemWriter(engine).purge(old.map(({ summary }) => summary.id));
}
