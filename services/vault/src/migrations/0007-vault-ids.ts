// A user's own vault takes the user's id as its id, so records and writes are renamed and not rewritten.
export default [
  `alter table vault.vaults rename column user_id to id`,
  `alter table vault.records rename column user_id to vault_id`,
  `alter table vault.records rename constraint records_user_id_fkey to records_vault_id_fkey`,
  `alter table vault.writes rename column user_id to vault_id`,
  `alter table vault.writes rename constraint writes_user_id_fkey to writes_vault_id_fkey`,
  `alter table vault.vaults add column owner_id uuid`,
  `update vault.vaults set owner_id = id`,
  `alter table vault.vaults alter column owner_id set not null`,
  `create index vaults_by_owner on vault.vaults (owner_id)`,
  `create table vault.memberships (
    user_id uuid not null,
    vault_id uuid not null references vault.vaults on delete cascade,
    created_at timestamptz not null default now(),
    primary key (user_id, vault_id)
  )`,
  `create index memberships_by_vault on vault.memberships (vault_id)`,
  `insert into vault.memberships (user_id, vault_id) select id, id from vault.vaults`,
  // Snapshots are of users' own vaults. `backup_records` follows the renamed column, and keeps its own column names.
  `create or replace view vault.backup_heads as
    select id as user_id, revision, head from vault.vaults where id = owner_id`,
];
