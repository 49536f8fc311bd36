export default [
  `create table account.device_sign_outs (
    user_id uuid not null references account.users on delete cascade,
    token_hash bytea not null,
    signed_out_at timestamptz not null,
    primary key (user_id, token_hash)
  )`,
  `alter table account.devices add column last_seen timestamptz not null default now(), add column factor_at timestamptz`,
  `update account.devices set last_seen = last_login`,
];
