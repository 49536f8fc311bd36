import type { Kysely } from 'kysely';
import type { DiskGuard } from '../disk-space/guard.ts';

/** Postgres or PGlite. Both give `int8` as a number and `bytea` as a Buffer. */
export interface Database {
  /** A handle that sees one schema's tables. Raw SQL must still name the schema. */
  schema<Tables>(name: string): Kysely<Tables>;
  /** Called before migrations change a schema that already holds data. */
  beforeMigration(): Promise<void>;
  /** Only the embedded one, which no other process can open. Resolves to the file's name in the dumps folder. */
  dumpToFolder?: () => Promise<string>;
  /** Unless it is a Postgres whose disk this process cannot measure. */
  diskGuard?: DiskGuard | undefined;
  close(): Promise<void>;
}

export const INT8_OID = 20;
export const BYTEA_OID = 17;
