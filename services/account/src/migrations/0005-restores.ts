export default [
  `create table account.restores (dumped_at timestamptz not null, restored_at timestamptz not null default now())`,
  `create table account.restore_notices (
    user_id uuid primary key references account.users on delete cascade,
    dumped_at timestamptz not null
  )`,
];
