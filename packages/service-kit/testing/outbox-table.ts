export const OUTBOX_TABLE = `create table sample.outbox (position bigserial, id uuid default gen_random_uuid(),
  type text, data jsonb, attempts int default 0, due_at timestamptz default now(),
  request_id text, created_at timestamptz default now())`;
