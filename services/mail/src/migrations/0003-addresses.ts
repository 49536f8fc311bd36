export default [
  `create table mail.addresses (
    user_id uuid not null,
    address text not null,
    standing text not null,
    link text,
    token_hash bytea unique,
    asked_at timestamptz,
    left_at timestamptz,
    primary key (user_id, address)
  )`,
  `create index on mail.addresses (asked_at) where link = 'filed'`,
  `insert into mail.addresses (user_id, address, standing)
    select user_id, email, 'inherited' from mail.accounts where email is not null`,
];
