/**
 * XposedOrNot's refusals were stored as clean answers, and cannot be told from them, so all of those are taken back.
 * One that is still being monitored is asked again, and the others at their next scan.
 */
export default [
  `update dark_web.look_ups set
    failure = coalesce(failure, 'XposedOrNot must be asked again, since its last answer may have been a refusal.'),
    retry_at = coalesce(retry_at, case when answered_at > now() - interval '8 days' then now() end),
    answered_at = null
  where source = 'xposedornot' and breaches = '[]' and answered_at is not null`,
  // A look-up's job corrects the result in every scan that shows it. A new database has no table of jobs yet.
  `do $$ begin
    if to_regclass('dark_web.jobs') is not null then
      insert into dark_web.jobs (user_id, kind, key, data)
      select distinct user_id, 'look-up', user_id || ' ' || key, jsonb_build_object('key', key)
      from dark_web.look_ups where answered_at is null
      on conflict (kind, key) where state = 'waiting' do update set due_at = now();
    end if;
  end $$`,
];
