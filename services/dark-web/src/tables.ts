import type { ApprovalState, EventData, MonitoredType, Source } from '@holdfast/contracts';
import type { ScanTables } from '@holdfast/scan-kit';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';
import type { Breach } from './sources/source.ts';

/** Written as JSON text, since the driver would take a list for a Postgres array. */
type JsonList<Entry> = ColumnType<Entry[], string, string>;

/** `key` is shared with other sources' records of the same breach, and never changes. */
export type KeyedBreach = Breach & { key: string };

/** A `key` column holds `keyOf` an identifier, as it does in `subjects`. */
export interface DarkWebTables extends ScanTables {
  /** What other services have asked for. A row without an address outlives any late copy of an earlier event. */
  wants: { service: string; subject_id: string; user_id: string; address: string | null; key: string | null; at: Date };
  /** Each source's last good answer, and how its last try went. */
  look_ups: {
    user_id: string;
    key: string;
    source: string;
    credit: Source;
    breaches: JsonList<KeyedBreach>;
    answered_at: Date | null;
    tried_at: Date;
    failure: string | null;
    failures: number;
    retry_at: Date | null;
    /** It waits for the source's rate limit. */
    is_queued: boolean;
  };
  confirmations: {
    user_id: string;
    key: string;
    request_id: string;
    state: 'asked' | EventData<'address.confirmation-handled'>['outcome'] | 'confirmed';
    token_hash: Buffer;
    asked_at: Date;
  };
  approvals: { id: Generated<string>; user_id: string; key: string; state: ApprovalState; asked_at: Generated<Date> };
  marks: { user_id: string; key: string; breach: string; is_marked: boolean; at: Date };
  /** `asker` is a hash of the user's id. */
  source_calls: { source: string; asker: string | null; at: Date };
  source_pauses: { source: string; until: Date };
  lists: {
    id: Generated<string>;
    number: Generated<number>;
    name: string;
    date: string | null;
    data_classes: JsonList<string>;
    counts: Record<MonitoredType, number>;
    key_fingerprint: string;
    state: 'loading' | 'ready' | 'removed';
    changed_at: Generated<Date>;
  };
  list_entries: { list: number; hash: Buffer };
  site_lists: {
    name: string;
    entries: ColumnType<unknown[], never, string>;
    fetched_at: Date | null;
    failure: string | null;
    is_fetching: boolean;
    /** No replica fetches it before this. */
    due_at: Date;
  };
}

export type Db = Kysely<DarkWebTables>;
export type LookUp = Omit<Selectable<DarkWebTables['look_ups']>, 'user_id' | 'key'>;
