export const checklistsAndArchives = [
  `create table social.ticks (
    subject_id uuid not null references social.subjects on delete cascade,
    step text not null,
    ticked_at timestamptz not null default now(),
    primary key (subject_id, step)
  )`,
  `create table social.archives (
    subject_id uuid primary key references social.subjects on delete cascade,
    made_at timestamptz,
    read_at timestamptz not null
  )`,
];
