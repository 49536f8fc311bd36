import { createHash, randomUUID } from 'node:crypto';
import { migrate } from '@holdfast/service-kit';
import { openTestResources } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { recordReport } from '../alerts/record.ts';
import first from './0001-alerts.ts';
import second from './0002-subjects.ts';
import third from './0003-particulars.ts';
import fourth from './0004-occurrences.ts';

it('keeps an earlier dismissal of a breach only until the breach gets worse', async () => {
  const { database, sql, close } = await openTestResources();
  onTestFinished(close);
  await sql('drop schema alerts cascade');
  const [userId, released] = [randomUUID(), { 1: first, 2: second, 3: third }];
  await migrate(database, 'alerts', released);
  await sql(
    `insert into alerts.alerts (user_id, kind, key, particulars, sequence, active, dismissed)
    select $1, 'data_breach', key, '{"severity": "low", "description": "Why."}', 1, true, true
    from unnest(array['low', 'high']) as key`,
    [userId],
  );
  await migrate(database, 'alerts', { ...released, 4: fourth });

  // As the scans give it.
  const occurrenceOf = (severity) => createHash('sha256').update(` ${severity}`).digest('base64url');
  const alerts = ['low', 'high'].map((key) => ({
    kind: 'data_breach',
    key,
    itemId: null,
    active: true,
    occurrence: occurrenceOf(key),
  }));
  await recordReport(database.schema('alerts'), { userId, sequence: 2, alerts });
  expect(await sql('select key from alerts.alerts where dismissed')).toEqual([{ key: 'low' }]);
});
