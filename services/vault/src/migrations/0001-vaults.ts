export default [
  `create table vault.vaults (
    user_id uuid primary key,
    revision bigint not null default 0,
    head bytea,
    record_count integer not null default 0,
    byte_count bigint not null default 0
  )`,
  `create table vault.records (
    user_id uuid not null references vault.vaults on delete cascade,
    id uuid not null,
    revision bigint not null,
    hash bytea not null,
    envelope bytea not null,
    primary key (user_id, id)
  )`,
  `create index records_by_revision on vault.records (user_id, revision, id)`,
  `create table vault.writes (
    user_id uuid not null references vault.vaults on delete cascade,
    id uuid not null,
    revision bigint not null,
    head_hash bytea not null,
    created_at timestamptz not null default now(),
    primary key (user_id, id)
  )`,
  `create index writes_by_age on vault.writes (created_at)`,
  `create table vault.outbox (
    position bigint generated always as identity primary key,
    id uuid not null default gen_random_uuid(),
    type text not null,
    data jsonb not null,
    attempts integer not null default 0,
    due_at timestamptz not null default now()
  )`,
];
