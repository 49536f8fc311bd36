export default [
  `alter table backup.snapshots
    add column writer text not null default '',
    add column heir text,
    add column key_id integer not null default 1,
    add column former_sources jsonb not null default '[]'`,
  `create index snapshots_with_former_sources on backup.snapshots (user_id) where former_sources <> '[]'`,
];
