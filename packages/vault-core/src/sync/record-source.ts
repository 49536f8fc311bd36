import { type Api, vaultRoutes } from '@holdfast/contracts';
import type { VaultKeys } from '@holdfast/crypto';
import type { RecordTable } from '../indexing/record-table.ts';
import { openRecords, type Records } from '../records/sealing.ts';

/** One state of a vault, whose records are opened when they are asked for. */
export interface RecordSource {
  table: RecordTable;
  /** Leaves out a record that it cannot get, as well as an id that the table lacks. */
  read(ids: readonly string[]): Promise<Records>;
}

/** The cache lacks a record that its index lists: it has decayed, or the browser has cleared it. */
export class CacheMiss extends Error {}

/** The ids that the table lists and `records` lacks. */
export const unreadIn = ({ table }: RecordSource, ids: readonly string[], records: Records): string[] =>
  ids.filter((id) => !records.has(id) && table.get(id));

export async function readOrMiss(source: RecordSource, ids: readonly string[]): Promise<Records> {
  const records = await source.read(ids);
  if (unreadIn(source, ids, records).length > 0) throw new CacheMiss();
  return records;
}

export function memorySource(table: RecordTable, records: Records): RecordSource {
  const entryOf = (id: string) => {
    const record = records.get(id);
    return record ? [[id, record] as const] : [];
  };
  return { table, read: async (ids) => new Map(ids.flatMap(entryOf)) };
}

/** For more than this, it is quicker to wait for the whole vault. */
const MAX_SINGLE_FETCHES = 16;

/** For a device that has the index and not yet the records. It takes only the very bytes that the table names. */
export function serverSource(api: Api, keys: VaultKeys, table: RecordTable): RecordSource {
  return {
    table,
    async read(ids) {
      const listed = ids.filter((id) => table.get(id));
      if (listed.length > MAX_SINGLE_FETCHES) return new Map();
      const answers = await Promise.allSettled(
        listed.map((id) => api(vaultRoutes.getRecord, { params: { id }, query: {} })),
      );
      const sealed = answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
      const opened = await openRecords(keys, sealed, 'server');
      return new Map([...opened].filter(([id, { sealed, damage }]) => !damage && sealed.hash === table.get(id)?.hash));
    },
  };
}
