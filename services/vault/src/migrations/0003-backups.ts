// What `backup` reads to take a snapshot while nobody is online.
export default [
  `create view vault.backup_heads as select user_id, revision, head from vault.vaults`,
  `create view vault.backup_records as select user_id, id, revision, hash, envelope from vault.records`,
];
