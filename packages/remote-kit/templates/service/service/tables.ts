import type { Migrations } from '@holdfast/service-kit';
import type { Generated } from 'kysely';

export interface Tables {
  notes: { user_id: string; id: string; text: string; is_flagged: boolean; created_at: Generated<Date> };
}

/** They run in order of name. Never edit one that has run: add another. */
export const migrations: Migrations = {
  '0001-notes': [
    // Erasing an account deletes its rows from every table that has a user_id.
    `create table {{schema}}.notes (
      user_id uuid not null,
      id uuid not null,
      text text not null,
      is_flagged boolean not null,
      created_at timestamptz not null default now(),
      primary key (user_id, id)
    )`,
  ],
};
