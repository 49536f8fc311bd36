export default [
  `create table account.users (
    id uuid primary key default gen_random_uuid(),
    username text not null,
    folded_username text not null unique,
    email text,
    name text,
    subscription_plan text not null default 'none',
    subscription_date timestamptz,
    is_active boolean not null default true,
    created_at timestamptz not null default now()
  )`,
  `create table account.credentials (
    user_id uuid primary key references account.users on delete cascade,
    suite integer not null,
    opaque_record bytea not null,
    password_wrapped_key bytea not null,
    recovery_wrapped_key bytea not null,
    recovery_proof_hash bytea not null,
    keyring_version integer not null,
    keyring bytea not null
  )`,
  `create table account.devices (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null references account.users on delete cascade,
    token_hash bytea not null,
    name text not null,
    type text not null,
    is_active boolean not null default true,
    last_login timestamptz not null default now(),
    created_at timestamptz not null default now()
  )`,
  `create unique index devices_active_token on account.devices (user_id, token_hash) where is_active`,
  `create table account.server_secret (
    only_row boolean primary key default true check (only_row),
    fingerprint bytea not null
  )`,
  `create table account.transient_logins (
    id uuid primary key default gen_random_uuid(),
    user_id uuid references account.users on delete cascade,
    state text not null,
    receipt text[] not null,
    expires_at timestamptz not null
  )`,
  `create table account.transient_rate_limits (
    bucket text primary key,
    used integer not null,
    resets_at timestamptz not null
  )`,
  `create table account.outbox (
    position bigint generated always as identity primary key,
    id uuid not null default gen_random_uuid(),
    type text not null,
    data jsonb not null,
    attempts integer not null default 0,
    due_at timestamptz not null default now()
  )`,
  // The one thing here that another process reads: the gateway checks it on every request.
  `create view account.gateway_access as
    select devices.id as device_id, users.id as user_id, users.username, users.subscription_plan as plan
    from account.devices join account.users on users.id = devices.user_id
    where devices.is_active and users.is_active`,
];
