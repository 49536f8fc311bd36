import { markTimes } from '@holdfast/scan-kit';

export default [
  ...markTimes('dark_web'),
  `create table dark_web.marks (
    user_id uuid not null,
    key text not null,
    breach text not null,
    is_marked boolean not null,
    at timestamptz not null,
    primary key (user_id, key, breach)
  )`,
];
