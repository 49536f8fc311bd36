/** The first migration of every scan service. Once released it is never edited. */
export const scanTables = (schema: string) => [
  `create table ${schema}.accounts (user_id uuid primary key, sequence bigint not null, plan text not null, closed boolean not null)`,
  `create table ${schema}.subjects (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    key text not null,
    label text not null,
    data jsonb not null,
    vault_id uuid,
    verdict jsonb,
    requested_at timestamptz,
    created_at timestamptz not null default now(),
    unique (user_id, key)
  )`,
  `create index subjects_by_request on ${schema}.subjects (requested_at)`,
  `create table ${schema}.checks (
    subject_id uuid not null references ${schema}.subjects on delete cascade,
    name text not null,
    title text not null,
    reason text,
    result text,
    sources jsonb not null default '[]',
    checked_at timestamptz,
    tried_at timestamptz not null,
    primary key (subject_id, name)
  )`,
  `create table ${schema}.findings (
    id uuid primary key default gen_random_uuid(),
    subject_id uuid not null references ${schema}.subjects on delete cascade,
    check_name text not null,
    key text not null,
    details jsonb not null,
    detected_at timestamptz not null default now(),
    resolved_at timestamptz,
    resolved_by text,
    unique (subject_id, check_name, key)
  )`,
  `create sequence ${schema}.reports`,
  `create table ${schema}.transient_rate_limits (bucket text primary key, used integer not null, resets_at timestamptz not null)`,
  `create table ${schema}.outbox (
    position bigint generated always as identity primary key,
    id uuid not null default gen_random_uuid(),
    type text not null,
    data jsonb not null,
    attempts integer not null default 0,
    due_at timestamptz not null default now()
  )`,
];
