export default [
  `create table gateway.transient_sessions (
    id_hash bytea primary key,
    user_id uuid not null,
    device_id uuid not null,
    resume_salt bytea,
    unlocked_until timestamptz not null,
    expires_at timestamptz not null,
    ended boolean not null default false
  )`,
];
