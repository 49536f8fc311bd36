export default [
  `create table account.orders (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null references account.users on delete cascade,
    reference text not null unique,
    plan text not null,
    amount integer not null check (amount > 0),
    status text not null default 'open',
    transaction_id text constraint orders_one_per_transaction unique,
    created_at timestamptz not null default clock_timestamp(),
    claimed_at timestamptz
  )`,
  `create index orders_by_user on account.orders (user_id)`,
  `create table account.plan_grants (
    user_id uuid primary key references account.users on delete cascade,
    amount integer not null check (amount > 0)
  )`,
  `create table account.plan_dates (
    user_id uuid not null references account.users on delete cascade,
    plan text not null,
    subscribed_at timestamptz not null,
    primary key (user_id, plan)
  )`,
  // Accounts that already have a plan keep its value and its date.
  `insert into account.plan_grants (user_id, amount)
    select id, price from account.users
    join (values ('premium', 35), ('multi-device', 50), ('complete', 60)) as prices (plan, price)
      on plan = subscription_plan`,
  `insert into account.plan_dates (user_id, plan, subscribed_at)
    select id, subscription_plan, coalesce(subscription_date, created_at) from account.users
    where subscription_plan <> 'none'`,
];
