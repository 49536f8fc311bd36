export default [
  `alter table gateway.remotes
    add column staged integer,
    add column staged_percent integer not null default 0 check (staged_percent between 0 and 99),
    add column preview_code_hash bytea unique,
    add column preview_code_expires_at timestamptz`,
  `alter table gateway.releases
    add column was_live boolean not null default true,
    add column rollout_seed uuid not null default gen_random_uuid()`,
  `create table gateway.previewers (
    user_id uuid not null,
    remote text not null references gateway.remotes,
    primary key (user_id, remote)
  )`,
];
