export default [
  `alter table account.users
    add column sequence bigint not null default 1,
    add column idle_minutes integer not null default 15,
    add column erase_at timestamptz`,
  `create index users_by_erasure on account.users (erase_at) where erase_at is not null`,
  `alter table account.credentials
    add column epoch integer not null default 1,
    add column lost_secret bytea,
    add column kit_saved_at timestamptz,
    add column next_recovery_wrapped_key bytea,
    add column next_recovery_proof_hash bytea`,
  `alter table account.server_secret add column reset_at timestamptz`,
  `alter table account.devices add column is_parked boolean not null default false, add column last_address text`,
  `create index devices_by_user on account.devices (user_id)`,
  // A plan for one device stays with the last to sign in.
  `update account.devices set is_active = false, is_parked = true
    where is_active
      and user_id in (select id from account.users where subscription_plan in ('none', 'premium'))
      and id not in (select distinct on (user_id) id from account.devices where is_active order by user_id, last_login desc)`,
  `alter table account.transient_logins add column epoch integer, add column device_id uuid`,
  `create table account.transient_tickets (
    id_hash bytea primary key,
    user_id uuid not null references account.users on delete cascade,
    epoch integer not null,
    has_factor boolean not null,
    challenge text,
    expires_at timestamptz not null
  )`,
  `create table account.transient_enrolments (
    user_id uuid not null references account.users on delete cascade,
    kind text not null,
    device_id uuid not null,
    secret bytea not null,
    expires_at timestamptz not null,
    primary key (user_id, kind)
  )`,
  `create table account.factors (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null references account.users on delete cascade,
    kind text not null,
    name text not null,
    key bytea not null,
    credential_id text,
    transports text[] not null default '{}',
    counter bigint not null,
    created_at timestamptz not null default now(),
    used_at timestamptz,
    unique (user_id, credential_id)
  )`,
  `create table account.backup_codes (
    user_id uuid not null references account.users on delete cascade,
    hash bytea not null,
    primary key (user_id, hash)
  )`,
  `create table account.security_events (
    position bigint generated always as identity primary key,
    id uuid not null unique default gen_random_uuid(),
    user_id uuid not null references account.users on delete cascade,
    kind text not null,
    device text,
    address text,
    detail text,
    created_at timestamptz not null default now()
  )`,
  `create index security_events_by_user on account.security_events (user_id, position)`,
  `create or replace view account.gateway_access as
    select devices.id as device_id, users.id as user_id, users.username, users.subscription_plan as plan,
      users.idle_minutes, users.erase_at is not null as is_closed
    from account.devices join account.users on users.id = devices.user_id
    where devices.is_active and users.is_active`,
  // Other services learn of the accounts that already exist.
  `insert into account.outbox (type, data)
    select 'account.changed', jsonb_build_object('userId', id, 'sequence', sequence, 'username', username,
      'email', email, 'plan', subscription_plan, 'closed', false)
    from account.users`,
];
