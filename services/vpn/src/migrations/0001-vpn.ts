export default [
  `create table vpn.accounts (
    user_id uuid primary key,
    sequence bigint not null,
    plan text not null,
    closed boolean not null,
    month text not null default '',
    used_bytes bigint not null default 0,
    is_alerted boolean not null default false,
    alert_sequence bigint not null default 0
  )`,
  `create table vpn.nodes (
    id uuid primary key default gen_random_uuid(),
    token_hash bytea unique,
    location varchar(100) not null,
    country_code varchar(2) not null,
    ip_address varchar(50) not null,
    port integer not null,
    dns varchar(50) not null,
    bandwidth integer,
    public_key text,
    is_serving boolean not null default false,
    latency float8,
    reported_at timestamptz,
    created_at timestamptz not null default now()
  )`,
  `create table vpn.devices (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    node_id uuid not null references vpn.nodes,
    name varchar(100) not null,
    public_key text not null unique,
    address text not null,
    created_at timestamptz not null default now(),
    unique (node_id, address)
  )`,
  `create index devices_by_user on vpn.devices (user_id)`,
  `create table vpn.connections (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    node_id uuid not null references vpn.nodes,
    device_id uuid references vpn.devices on delete set null,
    sent bigint not null default 0,
    received bigint not null default 0,
    connected_at timestamptz,
    handshake_at timestamptz,
    ended_at timestamptz
  )`,
  `create unique index one_active_connection on vpn.connections (user_id) where ended_at is null`,
  `create index connections_by_node on vpn.connections (node_id)`,
  `create index connections_by_device on vpn.connections (device_id)`,
  `create table vpn.outbox (
    position bigint generated always as identity primary key,
    id uuid not null default gen_random_uuid(),
    type text not null,
    data jsonb not null,
    attempts integer not null default 0,
    due_at timestamptz not null default now()
  )`,
];
