import type { Generated, Kysely } from 'kysely';

export interface TeamTables {
  team_services: {
    name: string;
    prefix: string;
    addresses: string[];
    /** Null after a restore, until the operator issues another. */
    token_hash: Buffer | null;
    admitted_at: Generated<Date>;
  };
  /** A row goes when its service says that it has erased that user. */
  team_erasures: { service: string; erased_id: string; erased_at: Generated<Date> };
}

export type Db = Kysely<TeamTables>;
