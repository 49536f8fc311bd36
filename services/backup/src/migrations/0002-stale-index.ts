export default [`create table backup.stale_index (since timestamptz not null default now())`];
