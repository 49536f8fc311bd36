export default [
  `create table gateway.team_services (
    name text primary key,
    prefix text not null unique,
    addresses text[] not null,
    token_hash bytea unique,
    admitted_at timestamptz not null default now()
  )`,
  // The column is not named user_id, or the erasure that adds a row would delete it.
  `create table gateway.team_erasures (
    service text not null references gateway.team_services on delete cascade,
    erased_id uuid not null,
    erased_at timestamptz not null default now(),
    primary key (service, erased_id)
  )`,
];
