import type { Build } from '@holdfast/contracts';
import type { Generated, Kysely } from 'kysely';

export interface ReleaseTables {
  /** The one pointer of each remote. A bundled remote has no row until something is done to it. */
  remotes: { name: string; live: Generated<number>; is_enabled: Generated<boolean> };
  releases: {
    remote: string;
    number: number;
    build: Build;
    /** What was live before it. */
    replaced: number;
    /** The bundled build that it took over from, by which an upgrade shows. */
    bundled_entry: string | null;
    /** When it was last live. */
    retired_at: Date | null;
  };
  release_files: { remote: string; name: string; integrity: string; bytes: Buffer };
  release_log: {
    position: Generated<number>;
    remote: string;
    action: string;
    release: number | null;
    actor: string;
    note: string;
    at: Generated<Date>;
  };
  release_tokens: {
    id: Generated<string>;
    remote: string;
    name: string;
    token_hash: Buffer;
    created_at: Generated<Date>;
  };
}

export type Db = Kysely<ReleaseTables>;
