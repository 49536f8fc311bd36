export default [
  `create table dark_web.wants (
    service text not null,
    subject_id uuid not null,
    user_id uuid not null,
    address text,
    key text,
    at timestamptz not null,
    primary key (user_id, service, subject_id)
  )`,
  `create table dark_web.look_ups (
    user_id uuid not null,
    key text not null,
    source text not null,
    credit jsonb not null,
    breaches jsonb not null,
    answered_at timestamptz,
    tried_at timestamptz not null,
    failure text,
    failures integer not null,
    retry_at timestamptz,
    is_queued boolean not null,
    primary key (user_id, key, source)
  )`,
  `create index on dark_web.look_ups (source, retry_at) where is_queued`,
  `create table dark_web.confirmations (
    user_id uuid not null,
    key text not null,
    request_id uuid not null,
    state text not null,
    token_hash bytea not null unique,
    asked_at timestamptz not null,
    primary key (user_id, key)
  )`,
  `create table dark_web.source_calls (source text not null, at timestamptz not null)`,
  `create index on dark_web.source_calls (source, at)`,
  `create table dark_web.source_pauses (source text primary key, until timestamptz not null)`,
  `create table dark_web.lists (
    id uuid primary key default gen_random_uuid(),
    number integer generated always as identity unique,
    name text not null,
    date text,
    data_classes jsonb not null,
    counts jsonb not null,
    key_fingerprint text not null,
    state text not null,
    changed_at timestamptz not null default now()
  )`,
  `create unique index on dark_web.lists (lower(name)) where state = 'ready'`,
  // No foreign key, which would be checked for each of millions of rows.
  `create table dark_web.list_entries (list integer not null, hash bytea not null, primary key (list, hash))`,
  `create table dark_web.site_lists (
    name text primary key,
    entries jsonb not null default '[]',
    fetched_at timestamptz,
    failure text,
    is_fetching boolean not null,
    due_at timestamptz not null
  )`,
];
