export default [
  `alter table account.credentials
    add column recovery_bundle bytea,
    add column key_id integer not null default 1,
    add column securing_until timestamptz,
    add column securing_draft bytea`,
  `create index credentials_by_securing on account.credentials (securing_until) where securing_until is not null`,
  `create or replace view account.backup_accounts as
    select users.id as user_id, users.subscription_plan as plan, users.erase_at is not null as is_closed,
      credentials.recovery_wrapped_key, credentials.keyring_version, credentials.keyring,
      credentials.recovery_bundle, credentials.key_id as backup_key_id
    from account.users join account.credentials on credentials.user_id = users.id`,
];
