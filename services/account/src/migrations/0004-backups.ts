export default [
  `create or replace view account.gateway_access as
    select devices.id as device_id, users.id as user_id, users.username, users.subscription_plan as plan,
      users.idle_minutes, users.erase_at is not null as is_closed,
      case when devices.type = 'schedule' then devices.token_hash end as credential_hash
    from account.devices join account.users on users.id = devices.user_id
    where devices.is_active and users.is_active`,
  `create index devices_by_credential on account.devices ((case when type = 'schedule' then token_hash end))`,
  `create index commands_by_token on account.devices (token_hash) where type = 'command'`,
  // What a snapshot carries, so that the recovery key alone opens it.
  `create view account.backup_accounts as
    select users.id as user_id, users.subscription_plan as plan, users.erase_at is not null as is_closed,
      credentials.recovery_wrapped_key, credentials.keyring_version, credentials.keyring
    from account.users join account.credentials on credentials.user_id = users.id`,
];
