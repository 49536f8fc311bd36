import type { Build } from '@holdfast/contracts';
import type { Generated, Kysely } from 'kysely';

export interface ReleaseTables {
  /** The pointers of each remote. A bundled remote has no row until something is done to it. */
  remotes: {
    name: string;
    live: Generated<number>;
    is_enabled: Generated<boolean>;
    /** The release that previewers and `staged_percent` of users get in place of `live`. */
    staged: number | null;
    staged_percent: Generated<number>;
    preview_code_hash: Buffer | null;
    preview_code_expires_at: Date | null;
  };
  releases: {
    remote: string;
    number: number;
    build: Build;
    /** What was live before it. */
    replaced: number;
    /** The bundled build that it took over from, by which an upgrade shows. */
    bundled_entry: string | null;
    /** When it was last live or staged. */
    retired_at: Date | null;
    /** False for one that was staged and never promoted. */
    was_live: boolean;
    /** Decides the order in which users get it. */
    rollout_seed: Generated<string>;
  };
  previewers: { user_id: string; remote: string };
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
