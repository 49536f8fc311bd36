/** Which records of a set were replaced in place, so that what is worked out from them need not be worked out afresh. */
import type { OpenRecord, Records } from './sealing.ts';

const logs = new WeakMap<Records, string[]>();

export function replaceRecords(records: Map<string, OpenRecord>, changed: Records): void {
  const log = logs.get(records) ?? [];
  logs.set(records, log);
  for (const [id, record] of changed) {
    records.set(id, record);
    log.push(id);
  }
}

/** It only grows. */
export const replacedIn = (records: Records): readonly string[] => logs.get(records) ?? [];
