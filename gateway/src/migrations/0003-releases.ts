export default [
  `create table gateway.remotes (
    name text primary key,
    live integer not null default 0,
    is_enabled boolean not null default true
  )`,
  `create table gateway.releases (
    remote text not null references gateway.remotes,
    number integer not null,
    build jsonb not null,
    replaced integer not null,
    bundled_entry text,
    retired_at timestamptz,
    primary key (remote, number)
  )`,
  `create table gateway.release_files (
    remote text not null references gateway.remotes,
    name text not null,
    integrity text not null,
    bytes bytea not null,
    primary key (remote, name)
  )`,
  `create table gateway.release_log (
    position bigint generated always as identity primary key,
    remote text not null,
    action text not null,
    release integer,
    actor text not null,
    note text not null,
    at timestamptz not null default now()
  )`,
  `create table gateway.release_tokens (
    id uuid primary key default gen_random_uuid(),
    remote text not null,
    name text not null,
    token_hash bytea not null unique,
    created_at timestamptz not null default now()
  )`,
];
