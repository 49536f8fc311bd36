export default [
  `create index on dark_web.confirmations (asked_at) where state = 'no-mail'`,
  // Counts a call and returns 0, or else the milliseconds until one is allowed. Each limit is a window, and how many
  // calls everyone and this asker may have made in it. It is a function because every replica queues for its lock,
  // which is then not held across a round trip.
  `create function dark_web.acquire_slot(
    wanted text, caller text, windows_ms integer[], most_of_all integer[], most_of_own integer[]
  ) returns integer language plpgsql as $$
  declare
    clock timestamptz;
    free_at timestamptz;
    span interval;
  begin
    perform pg_advisory_xact_lock(hashtext('dark_web.source_calls'), hashtext(wanted));
    clock := date_trunc('milliseconds', clock_timestamp());
    free_at := greatest(clock, (select until from dark_web.source_pauses where source = wanted));
    for n in 1..cardinality(windows_ms) loop
      span := windows_ms[n] * interval '1 millisecond';
      free_at := greatest(
        free_at,
        span + (select at from dark_web.source_calls where source = wanted and at > clock - span
          order by at desc offset most_of_all[n] - 1 limit 1),
        span + (select at from dark_web.source_calls where source = wanted and at > clock - span and asker = caller
          order by at desc offset most_of_own[n] - 1 limit 1));
    end loop;
    if free_at = clock then
      insert into dark_web.source_calls (source, asker, at) values (wanted, caller, clock);
    end if;
    return ceil(extract(epoch from free_at - clock) * 1000);
  end $$`,
];
