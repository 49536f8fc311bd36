// A vault has at most one complete index, and one upload under way.
export default [
  `create table vault.transient_indexes (
    id uuid primary key default gen_random_uuid(),
    vault_id uuid not null references vault.vaults on delete cascade,
    is_complete boolean not null default false,
    revision bigint not null,
    key_id bigint,
    piece_count integer not null default 0,
    created_at timestamptz not null default now(),
    unique (vault_id, is_complete)
  )`,
  `create table vault.transient_index_pieces (
    index_id uuid not null references vault.transient_indexes on delete cascade,
    position integer not null,
    bytes bytea not null,
    primary key (index_id, position)
  )`,
  // Ciphertext does not compress, so Postgres should not try.
  `alter table vault.transient_index_pieces alter column bytes set storage external`,
];
