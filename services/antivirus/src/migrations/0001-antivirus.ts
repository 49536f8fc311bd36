export default [
  `create table antivirus.scans (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    device_id uuid not null,
    scan_type text not null,
    source text not null,
    target text not null,
    engine jsonb not null,
    status text not null default 'running',
    files_total integer not null,
    files_left_out integer not null,
    files_scanned integer not null default 0,
    files_not_scanned integer not null default 0,
    threats_found integer not null default 0,
    started_at timestamptz not null default now(),
    heard_at timestamptz not null default now(),
    ended_at timestamptz
  )`,
  `create index on antivirus.scans (user_id, started_at)`,
  `create index on antivirus.scans (heard_at) where status = 'running'`,
  `create table antivirus.batches (
    scan_id uuid not null references antivirus.scans on delete cascade,
    first_place integer not null,
    end_place integer not null,
    primary key (scan_id, end_place, first_place)
  )`,
  `create table antivirus.threats (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    key text not null,
    alert_key uuid not null,
    file_path text not null,
    file_hash text not null,
    detection jsonb not null,
    engine jsonb not null,
    status text not null default 'active',
    detected_at timestamptz not null default now(),
    resolved_at timestamptz,
    unique (user_id, key)
  )`,
  `create table antivirus.listed_files (
    scan_id uuid not null references antivirus.scans on delete cascade,
    place integer not null,
    file_path text not null,
    reason text,
    threat_id uuid references antivirus.threats on delete cascade,
    primary key (scan_id, place),
    check ((reason is null) <> (threat_id is null))
  )`,
  `create index on antivirus.listed_files (threat_id)`,
  `create sequence antivirus.reports`,
  `create table antivirus.transient_rate_limits (bucket text primary key, used integer not null, resets_at timestamptz not null)`,
  `create table antivirus.outbox (
    position bigint generated always as identity primary key,
    id uuid not null default gen_random_uuid(),
    type text not null,
    data jsonb not null,
    attempts integer not null default 0,
    due_at timestamptz not null default now()
  )`,
];
