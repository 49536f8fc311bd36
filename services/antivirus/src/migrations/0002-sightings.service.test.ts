import { randomUUID } from 'node:crypto';
import { EVENTS } from '@holdfast/contracts';
import { migrate } from '@holdfast/service-kit';
import { openTestResources } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import first from './0001-antivirus.ts';
import second from './0002-sightings.ts';

it('joins the threats that were one file, and gives each active one an alert', async () => {
  const { database, sql, close } = await openTestResources();
  onTestFinished(close);
  await sql('drop schema antivirus cascade');
  await migrate(database, 'antivirus', { 1: first });
  const [userId, browser, login, credential, phone] = Array.from({ length: 5 }, () => randomUUID());
  const scans = [];
  async function found(device, paths, { hash = 'same', status = 'active', severity = 'low' } = {}) {
    const [{ id }] = await sql(
      `insert into antivirus.scans (user_id, device_id, scan_type, source, target, engine, files_total, files_left_out)
      values ($1, $2, 'full', $3, '', '{}', 1, 0) returning id`,
      [userId, device, paths[0].startsWith('/') ? 'command' : 'browser'],
    );
    if (status === 'active') scans.push(id);
    for (const [place, path] of paths.entries())
      await sql(
        `with threat as (
          insert into antivirus.threats (user_id, key, alert_key, file_path, file_hash, detection, engine, status)
          values ($1, gen_random_uuid(), $2, $3, $4, $5, '{}', $6) returning id)
        insert into antivirus.listed_files select $2, $7, $3, null, id from threat`,
        [userId, id, path, hash, { threatName: 'Test', severity }, status, place],
      );
  }
  await found(browser, ['x.com'], { severity: 'critical' });
  await found(browser, ['Downloads/x.com']);
  await found(login, ['/me/Downloads/x.com'], { status: 'dealt_with' });
  await found(credential, ['/me/Downloads/x.com'], { status: 'dealt_with' });
  await found(browser, ['Desktop/x.com'], { hash: 'other' });
  await found(phone, ['Desktop/x.com'], { hash: 'other' });
  await found(browser, ['a/y.com', 'a/a/y.com']);
  await found(login, ['/z.com'], { status: 'quarantined' });

  await migrate(database, 'antivirus', { 1: first, 2: second });
  const threats = await sql(`select file_path, status, detection->>'severity' as severity,
    (select count(*) from antivirus.listed_files where threat_id = threats.id) as listed from antivirus.threats`);
  expect(threats.map((each) => Object.values(each).join(' ')).sort()).toEqual([
    '/me/Downloads/x.com active critical 4',
    '/z.com quarantined low 1',
    'Desktop/x.com active low 1',
    'Desktop/x.com active low 1',
    'a/a/y.com active low 1',
    'a/y.com active low 1',
  ]);
  const events = await sql('select data from antivirus.outbox');
  const alerts = events.flatMap(({ data }) => EVENTS['alert.reported'].parse(data).alerts);
  expect(alerts.flatMap(({ active, key }) => (active ? [] : key)).sort()).toEqual(scans.sort());
  expect(alerts.flatMap(({ particulars }) => particulars?.severity ?? []).sort()).toEqual([
    'critical',
    ...Array(4).fill('low'),
  ]);
});
