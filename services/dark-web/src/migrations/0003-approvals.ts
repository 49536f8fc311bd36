export default [
  `create table dark_web.approvals (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    key text not null,
    state text not null,
    asked_at timestamptz not null default now(),
    unique (user_id, key)
  )`,
  `create index on dark_web.approvals (asked_at) where state = 'waiting'`,
];
