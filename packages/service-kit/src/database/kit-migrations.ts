import type { Migrations } from './migrate.ts';

/** Holdfast's own services each make this table in their first migration. */
export const outboxMigration = (schema: string): Migrations => ({
  '0000-outbox': [
    `create table ${schema}.outbox (
      position bigint generated always as identity primary key,
      id uuid not null default gen_random_uuid(),
      type text not null,
      data jsonb not null,
      attempts integer not null default 0,
      due_at timestamptz not null default now()
    )`,
  ],
});

/** The tables that every service's schema gets. A released migration is never edited. */
export const kitMigrations = (schema: string): Migrations => ({
  '0001-erased-users': [`create table ${schema}.erased_users (id_hash bytea primary key)`],
  '0002-jobs': [
    `create table ${schema}.jobs (
      id uuid primary key default gen_random_uuid(),
      user_id uuid not null,
      kind text not null,
      key text not null,
      data jsonb not null,
      state text not null default 'waiting',
      attempts integer not null default 0,
      due_at timestamptz not null default now(),
      lease uuid,
      step text,
      done integer not null default 0,
      total integer not null default 0
    )`,
    `create unique index jobs_waiting_once on ${schema}.jobs (kind, key) where state = 'waiting'`,
    `create index jobs_by_time on ${schema}.jobs (kind, due_at) where state <> 'failed'`,
    `create index jobs_by_user on ${schema}.jobs (user_id)`,
  ],
  '0003-tracing': [
    `alter table ${schema}.jobs add column request_id text, add column error text, add column failed_at timestamptz`,
    `alter table ${schema}.outbox add column request_id text, add column created_at timestamptz not null default now()`,
  ],
  '0004-jobs-without-user': [`alter table ${schema}.jobs alter column user_id drop not null`],
});
