export default [
  `create table alerts.alerts (
    user_id uuid not null,
    kind text not null,
    key text not null,
    id uuid not null unique default gen_random_uuid(),
    item_id uuid,
    sequence bigint not null,
    active boolean not null,
    dismissed boolean not null default false,
    created_at timestamptz not null default now(),
    reported_at timestamptz not null default now(),
    primary key (user_id, kind, key)
  )`,
  `create table alerts.outbox (
    position bigint generated always as identity primary key,
    id uuid not null default gen_random_uuid(),
    type text not null,
    data jsonb not null,
    attempts integer not null default 0,
    due_at timestamptz not null default now()
  )`,
];
