const NEW_SEQUENCE = `'userId', user_id, 'sequence', nextval('antivirus.reports')`;

export default [
  `alter table antivirus.scans add column computer_id uuid`,
  `create table antivirus.sightings (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null,
    threat_id uuid not null references antivirus.threats on delete cascade,
    source text not null,
    device_id uuid,
    computer_id uuid,
    scan_id uuid,
    file_path text not null,
    modified_at double precision,
    disk text,
    detection jsonb not null,
    engine jsonb not null,
    is_live boolean not null default true,
    seen_at timestamptz not null default now()
  )`,
  `create index on antivirus.sightings (threat_id)`,
  `create index on antivirus.sightings (user_id)`,
  // Each threat so far was one device's view of a file. Its device is unknown if its scans are no longer kept.
  `insert into antivirus.sightings
    (user_id, threat_id, source, device_id, scan_id, file_path, detection, engine, is_live, seen_at)
    select threats.user_id, threats.id,
      coalesce(scan.source, case when file_path ~ '^(/|[A-Za-z]:)' then 'command' else 'browser' end),
      scan.device_id, scan.id, file_path, detection, threats.engine, threats.status = 'active', detected_at
    from antivirus.threats left join lateral (
      select scans.* from antivirus.listed_files join antivirus.scans on scans.id = scan_id
      where threat_id = threats.id order by started_at desc limit 1
    ) as scan on true`,
  // The alerts of whole scans give way to one for each threat.
  `insert into antivirus.outbox (type, data)
    select 'alert.reported', jsonb_build_object(${NEW_SEQUENCE}, 'alerts', jsonb_build_array(
      jsonb_build_object('kind', 'malware_found', 'key', alert_key, 'itemId', null, 'active', false)))
    from antivirus.threats where status = 'active' group by user_id, alert_key`,
  `alter table antivirus.threats drop column key, drop column alert_key,
    add column occurrence uuid not null default gen_random_uuid()`,
  `create index on antivirus.threats (user_id, file_hash)`,
  // Threats with the same contents join the one with the longest path that ends in theirs, unless a scan listed both.
  `create temporary table merged_threats on commit drop as
    with seen as (
      select sightings.*, file_hash, '/' || translate(sightings.file_path, chr(92), '/') as path,
        split_part(translate(sightings.file_path, chr(92), '/'), '/', -1) as name
      from antivirus.sightings join antivirus.threats on threats.id = threat_id
    ), pairs as (
      select distinct on (tail.threat_id) tail.threat_id as id, whole.threat_id as into_id
      from seen as tail join seen as whole using (user_id, file_hash, name)
      where (length(tail.path), tail.threat_id) < (length(whole.path), whole.threat_id)
        and right(whole.path, length(tail.path)) = tail.path
        and case when tail.source = 'command' then whole.source = 'command' and whole.path = tail.path
          else whole.source = 'command' or whole.device_id = tail.device_id end
        and not exists (
          select from antivirus.listed_files as one join antivirus.listed_files as other using (scan_id)
          where one.threat_id = tail.threat_id and other.threat_id = whole.threat_id)
      order by tail.threat_id, length(whole.path) desc, whole.threat_id desc
    )
    select * from pairs where into_id not in (select id from pairs)`,
  `update antivirus.sightings set threat_id = into_id from merged_threats where threat_id = merged_threats.id`,
  `update antivirus.listed_files set threat_id = into_id from merged_threats where threat_id = merged_threats.id`,
  `delete from antivirus.threats where id in (select id from merged_threats)`,
  `update antivirus.threats set status = 'active', resolved_at = null, detection = worst.detection, engine = worst.engine
    from (
      select distinct on (threat_id) * from antivirus.sightings where is_live
      order by threat_id, array_position(array['critical', 'high', 'medium', 'low'], detection->>'severity'),
        engine->>'kind' desc
    ) as worst where worst.threat_id = threats.id`,
  `insert into antivirus.outbox (type, data)
    select 'alert.reported', jsonb_build_object(${NEW_SEQUENCE}, 'alerts', jsonb_agg(jsonb_build_object(
      'kind', 'malware_found', 'key', id, 'itemId', null, 'active', true, 'subject', file_path,
      'occurrence', occurrence,
      'particulars', jsonb_build_object('severity', detection->>'severity',
        'description', format('A scan found %s. Do not open the file: quarantine or delete it.', detection->>'threatName'),
        'path', '/security-center?tab=anti-virus'))))
    from (
      select *, row_number() over (partition by user_id) / 100 as page from antivirus.threats where status = 'active'
    ) as active group by user_id, page`,
];
