export default [
  `alter table vault.vaults add column report_sequence bigint not null default 0`,
  `create table vault.findings (
    user_id uuid not null references vault.vaults on delete cascade,
    kind text not null,
    item_id uuid not null,
    primary key (user_id, kind, item_id)
  )`,
  `create table vault.lookups (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    device_id uuid not null,
    item_id uuid,
    created_at timestamptz not null default now()
  )`,
  `create index lookups_by_user on vault.lookups (user_id, created_at)`,
  `create table vault.temporary_passwords (
    user_id uuid not null references vault.vaults on delete cascade,
    item_id uuid not null,
    expires_at timestamptz not null,
    primary key (user_id, item_id)
  )`,
  `create index temporary_passwords_by_expiry on vault.temporary_passwords (expires_at)`,
  `create table vault.transient_rate_limits (
    bucket text primary key,
    used integer not null,
    resets_at timestamptz not null
  )`,
];
