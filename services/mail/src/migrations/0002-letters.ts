export default [
  `create table mail.accounts (
    user_id uuid primary key,
    sequence bigint not null,
    username text not null,
    email text,
    plan text not null,
    closed boolean not null
  )`,
  `create table mail.notifications (
    user_id uuid primary key,
    email_notifications boolean not null,
    security_alerts boolean not null,
    data_breach_notifications boolean not null,
    security_off_at timestamptz
  )`,
  `create table mail.mailboxes (
    mailbox_hash bytea not null,
    user_id uuid not null,
    position bigint generated always as identity,
    primary key (mailbox_hash, user_id)
  )`,
  `create table mail.letters (
    id uuid primary key,
    user_id uuid,
    kind text not null,
    mailbox text not null,
    state text not null,
    content jsonb,
    attempts integer not null default 0,
    failure text,
    created_at timestamptz not null default now(),
    due_at timestamptz not null default now(),
    check ((state = 'waiting') = (content is not null))
  )`,
  `create index on mail.letters (due_at) where state = 'waiting'`,
  `create index on mail.letters (mailbox, kind, created_at)`,
  `create index on mail.letters (user_id)`,
  `create table mail.findings (
    event_id uuid not null,
    kind text not null,
    user_id uuid not null,
    count integer not null,
    gathered boolean not null default false,
    raised_at timestamptz not null default now(),
    primary key (event_id, kind)
  )`,
  `create index on mail.findings (raised_at) where not gathered`,
  `create index on mail.findings (user_id)`,
  `create table mail.messages (
    id uuid primary key default gen_random_uuid(),
    user_id uuid,
    name text not null,
    email text not null,
    subject text not null,
    message text not null,
    received_at timestamptz not null default now()
  )`,
  `create index on mail.messages (received_at)`,
  `create table mail.transient_rate_limits (
    bucket text primary key,
    used integer not null,
    resets_at timestamptz not null
  )`,
];
