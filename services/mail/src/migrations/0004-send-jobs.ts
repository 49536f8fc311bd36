/** Each waiting email gets a job, which takes over its attempts, its next time and its last failure. */
export default [
  `alter table mail.letters add column job_id uuid`,
  `update mail.letters set job_id = gen_random_uuid() where state = 'waiting'`,
  // The kit's migrations run after these: a new database has no table of jobs yet, and an old one's needs a user.
  `do $$ begin
    if exists (select from mail.letters where state = 'waiting') then
      alter table mail.jobs alter column user_id drop not null;
      insert into mail.jobs (id, user_id, kind, key, data, state, attempts, due_at, error, failed_at)
      select job_id, user_id, 'send-email', id::text, jsonb_build_object('emailId', id),
        case when attempts = 0 then 'waiting' else 'retrying' end, attempts, due_at,
        failure, case when failure is not null then now() end
      from mail.letters where state = 'waiting';
    end if;
  end $$`,
  `update mail.letters set failure = null where state = 'waiting'`,
  // A replica of the last release that still runs can then neither send an email twice, nor queue one that has no job.
  `alter table mail.letters drop column attempts, drop column due_at,
    add check (state <> 'waiting' or job_id is not null)`,
];
